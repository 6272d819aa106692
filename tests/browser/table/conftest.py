import pytest

from tests.support.tables import Table


@pytest.fixture
def open_table(phones, server):
    tables = []

    def open_(*args, **options):
        tables.append(Table(phones, server, *args, **options))
        return tables[-1]

    yield open_
    for table in tables:
        table.close()
