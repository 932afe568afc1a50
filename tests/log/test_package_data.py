from cluedo_cli.log import package_data


def test_a_file_inside_the_package_goes_before_one_beside_it(tmp_path, monkeypatch):
    (package := tmp_path / "package").mkdir()
    monkeypatch.setattr(package_data, "_PACKAGE", package)
    (tmp_path / "words").write_text("à côté", "utf-8")
    assert package_data.packaged_text("words") == "à côté"
    (package / "words").write_text("inside")
    assert package_data.packaged_text("words") == "inside"
