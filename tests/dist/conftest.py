import shutil

import pytest
from roots import made, unpack


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    root = unpack(made("wsl"), tmp_path_factory.mktemp("image"))
    yield root
    shutil.rmtree(root)
