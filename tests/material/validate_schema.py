"""Prints, for each TOML file, whether a stock parser reads it and the JSON Schema accepts it."""

import json
import sys
import tomllib
from pathlib import Path

from jsonschema import Draft202012Validator

schema = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema)
for name in sys.argv[2:]:
    print("valid" if validator.is_valid(tomllib.loads(Path(name).read_bytes().decode())) else "invalid")
