"""Fails unless the file is a valid FHIR R4 bundle whose references resolve. Prints its resources' types."""

import re
import sys
from pathlib import Path

from fhir.resources.R4B.bundle import Bundle

text = Path(sys.argv[1]).read_text()
bundle = Bundle.model_validate_json(text)
assert set(re.findall(r'"reference": "([^"]*)"', text)) <= {entry.fullUrl for entry in bundle.entry}
print(*(type(entry.resource).__name__ for entry in bundle.entry))
