"""Prints a CUDA source that calls each function to which -roc gives an equivalent.

usage: call_equivalents.py TABLES < PREPROCESSED, where TABLES is the folder that --csv wrote. Each call
has the arguments that NVIDIA's preprocessed headers declare.
"""

import csv
import re
import sys
from pathlib import Path

equivalents = {
    row[0]
    for table in Path(sys.argv[1]).glob("*_ROC.csv")
    for row in csv.reader(table.read_text().splitlines())
    if len(row) > 1 and re.search("roc(blas|sparse|solver|rand)_", row[1])
}
text = re.sub(r"__attribute__ ?\(\(.*\)\)", "", sys.stdin.read())
for header in "cublas_v2.h", "cusparse.h", "cusolverDn.h", "curand.h":
    print(f"#include <{header}>")
for result, name, parameters in re.findall(r"(\w+_t|const char\*)\s+(cu\w+)\s*\(([^()]*)\);", text):
    if name in equivalents:
        names = re.findall(r"(\w+)(?:\[\d*\])?\s*(?:,|$)", parameters)
        print(f"{result} call_{name}({parameters}) {{ return {name}({', '.join(names)}); }}")
print("int main() {}")
