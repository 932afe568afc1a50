import subprocess
import sys

from cluedo_cli.site.preparing import modules_named, prepare_libraries


def test_an_import_counts_wherever_it_stands():
    source = "import a.b, c\ndef rare():\n    if never:\n        from d.e import f"
    assert set(modules_named(source)) == {"a.b", "c", "d.e"}


def test_bytecode_takes_the_place_of_each_source(tmp_path):
    (tmp_path / "module.py").write_text('"""Words."""\nprint(6 * 7, __doc__)')
    prepare_libraries(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["module.pyc"]
    ran = subprocess.check_output([sys.executable, "-c", "import module"], cwd=tmp_path, text=True)
    assert ran == "42 None\n"
