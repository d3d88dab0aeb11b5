import pytest

from support.serving import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as found:
        yield found
