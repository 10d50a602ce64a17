import json
import shutil

from tests.support.pyodide import run_in_pyodide
from tools.engine import downloaded_wheels

INSTALL_AND_ASK = """
import json, pathlib, sys, zipfile
zipfile.ZipFile("/files/micropip.whl").extractall("/installer")
sys.path.append("/installer")
import micropip

async def main():
    wheels = [f"emfs:{wheel}" for wheel in pathlib.Path("/files/wheels").iterdir()]
    await micropip.install([wheel for wheel in wheels if "/pyrules-" not in wheel], deps=False)
    # With its dependencies checked, and an index that can supply none: the site's wheels must be enough.
    await micropip.install([wheel for wheel in wheels if "/pyrules-" in wheel], index_urls="file:///nowhere")
    from pyrules._bridge import Session, handle
    session = Session()
    fight = json.loads(handle('{"call": "campaign.sample", "args": {}}', session))["result"]
    print(handle(json.dumps({"call": "fight.view", "args": fight}), session))

pending = main()
"""


def test_the_wheel_that_the_site_ships_installs_in_a_stock_pyodide(site, tmp_path):
    shutil.copytree(site / "wheels", tmp_path / "wheels")
    shutil.copy(*downloaded_wheels("installer"), tmp_path / "micropip.whl")
    answer = json.loads(run_in_pyodide(INSTALL_AND_ASK, tmp_path, packageBaseUrl=f"{tmp_path}/"))
    assert "Brakka" in json.dumps(answer["result"])
