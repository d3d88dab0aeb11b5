"""Packaging. The one unusual step places the start-up file that loads the plugin."""

from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

STARTUP_FILE = "onmt_graph.pth"
# transformers 5 needs a newer torch than the host pins.
VERIFY = ["langcodes[data]>=3.3", "transformers>=4.48,<5"]


class BuildWithStartupFile(build_py):
    """Put the .pth file at the root of the wheel, which installs it in site-packages."""

    def run(self) -> None:
        super().run()
        # An editable wheel takes nothing from build_lib; its root is install_lib.
        install = self.get_finalized_command("install")
        root = Path(install.install_lib if self.editable_mode else self.build_lib)
        root.mkdir(parents=True, exist_ok=True)
        self.copy_file(STARTUP_FILE, str(root / STARTUP_FILE))


setup(
    name="onmt_graph",
    version="0.2.0",
    description="An OpenNMT-py plugin that writes text from graphs",
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    python_requires=">=3.10",
    packages=find_packages(include=["onmt_graph", "onmt_graph.*"]),
    package_data={
        "onmt_graph": [
            "py.typed",
            "**/*.yaml",
            "**/*.tsv",
            "**/*.safetensors",
            "show/report.*",
            "server/page/static/*",
        ]
    },
    install_requires=[
        "OpenNMT-py==3.5.1",
        "anyascii",
        "babel>=2.14",
        "boltons>=24",
        "chardet>=7.8",
        "clevercsv>=0.8",
        "conllu>=5",
        "defusedxml",
        "filelock>=3.25",
        "ftfy>=6.1",
        "huggingface_hub",
        "jinja2",
        "joblib>=1.4",
        "lemminflect>=0.2.3",
        "markdown-it-py",
        "matplotlib>=3.10",
        "networkx>=3",
        "nltk>=3.9.1",
        "numpy<2",  # the host pins torch 2.2, which cannot use NumPy 2
        "openpyxl>=3.1,<4",
        "penman>=1.2",
        "pint>=0.23",
        "platformdirs",
        "py3langid",
        "pyonmttok>=1.37,<2",
        "pyyaml",
        "rapidfuzz",
        "rdflib>=7.1,<8",
        "regex",
        "rich",
        "sacrebleu>=2.3,<3",
        "safetensors",
        "scipy",
        "simpleeval>=1",
        "subword-nmt==0.3.8",
        "tabulate",
        "text2num>=3",
        "tokenizers>=0.19",
    ],
    extras_require={
        "llm": [*VERIFY, "openai>=1.50"],
        "meteor": ["pycocoevalcap==1.2"],
        "parquet": ["pyarrow<26"],  # 26 cannot be imported beside NumPy 1
        "serve": ["fastapi>=0.110", "uvicorn>=0.29"],
        "verify": VERIFY,
    },
    entry_points={"console_scripts": ["onmt_graph = onmt_graph.cli:main"]},
    cmdclass={"build_py": BuildWithStartupFile},
)
