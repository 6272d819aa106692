import logging

from config.log_format import LinkHidingFormatter
from rooms import links


def test_a_failed_request_for_a_link_is_logged_without_its_token():
    urls = (
        links.transfer_url("http://party.test", "K7M4QX", "m1", 0),
        links.reopen_path("K7M4QX", 0),
    )
    for url in urls:
        token = url.split("/")[-2]
        record = logging.makeLogRecord({"msg": "Internal Server Error: %s", "args": (url,)})
        line = LinkHidingFormatter().format(record)
        assert "K7M4QX" in line
        assert token[-20:] not in line
