from gunbai.cardset.table import ReadOptions
from gunbai.proof.habits import folded
from gunbai.proof.review import text_findings
from gunbai.proof.source.load import read_manuscript
from gunbai.proof.source.manuscript import Lexicon


def findings_in(path):
    """What the text checks find in a source, without typesetting it."""
    return list(folded(text_findings(read_manuscript(path, ReadOptions(), Lexicon())[0])))
