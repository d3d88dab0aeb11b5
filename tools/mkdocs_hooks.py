"""Builds the site from the whole project, since the manual links to recipes and examples."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).parents[1]
_PUBLISHED = ("*.md", "docs/*", "examples/**/*.*", "recipes/**/*.*")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Each file keeps its path from the project's root, so a link works as it does in a clone."""
    of_theme = [file for file in files if file.src_dir != config.docs_dir]
    paths = [path.relative_to(ROOT) for pattern in _PUBLISHED for path in ROOT.glob(pattern)]
    own = [File(str(path), str(ROOT), config.site_dir, config.use_directory_urls) for path in paths]
    return Files([*own, *of_theme])
