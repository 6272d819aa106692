import pytest

from tests.support import properties


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_every_table_reaches_a_deal_and_every_browser_keeps_its_points(seed):
    assert len(properties.run(seed, changes=600, every=15)) > 15
