"""A lit shell test format that derives REQUIRES features from the substitutions a test uses."""

import re
from pathlib import Path

import lit.formats

# A substitution works if any of its features is available.
REQUIRED_FEATURES = {
    "%llvm-spirv": ["translator"],
    "%ocl2spv": ["tools"],
    "%libocl2spv": ["tools"],
    "%to-spirv": ["writer", "translator"],
    "%write": ["writer"],
    "%spirv-": ["spirv-tools"],
    "%check-example": ["spirv-tools"],
    "%on-pocl": ["pocl"],
    "%on-intel": ["intel-runtime"],
}
CONDITIONAL_PATTERN = re.compile(r"%(if|else)\b.*?%}", re.DOTALL)


class ShellTest(lit.formats.ShTest):
    def __init__(self):
        super().__init__(execute_external=False)

    def execute(self, test, lit_config):
        source = Path(test.getSourcePath()).read_text(errors="replace")
        script = "\n".join(re.findall(r"(?:RUN|DEFINE):(.*)", source))
        script = CONDITIONAL_PATTERN.sub("", script)
        for substitution, features in REQUIRED_FEATURES.items():
            requirement = " || ".join(features)
            if substitution in script and requirement not in test.requires:
                test.requires.append(requirement)
        return super().execute(test, lit_config)
