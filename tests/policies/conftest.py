import pytest
import yaml


@pytest.fixture
def configure(assistant, tmp_path):
    """Sets a shop up from policy files, by name, and other keys of shop.yaml."""

    def configured(files=None, shop="shop", **keys):
        for name, text in (files or {}).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        (tmp_path / "shop.yaml").write_text(yaml.safe_dump({"policies": list(files or {}), **keys}), encoding="utf-8")
        assistant.configure_shop(tmp_path / "shop.yaml", shop=shop)

    return configured
