# The checks of `make check`, from the same pinned tools in .venv. Nothing is downloaded.
# To use them: make check && .venv/bin/pre-commit install
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --force-exclude --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types_or: [python, markdown]
      - id: mypy
        name: mypy
        entry: .venv/bin/python -m mypy
        language: system
        files: ^(cardgames|games)/.*\.py$|^pyproject\.toml$
        pass_filenames: false
      - id: djlint
        name: djlint
        entry: .venv/bin/python -m djlint --lint
        language: system
        files: ^templates/.*\.html$
      - id: import-linter
        name: import-linter
        entry: .venv/bin/lint-imports
        language: system
        files: ^(cardgames|games)/.*\.py$|^pyproject\.toml$
        pass_filenames: false
      - id: migrations
        name: missing migrations
        entry: .venv/bin/python manage.py makemigrations --check --dry-run --settings tests.settings
        language: system
        files: ^cardgames/.*\.py$
        pass_filenames: false
