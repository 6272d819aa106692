import pytest

from tests.support.live import Evening


@pytest.fixture
async def evening(transactional_db):
    evening = Evening()
    await evening.open(rules={"landlord": "random"})
    yield evening
    await evening.close()
