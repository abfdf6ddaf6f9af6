"""Rewrites data/precomputed, which spares each new installation ten seconds of embedding and training.

Run `make precompute` after a change to data/language/intents, to the uses in kinds.yaml, or to the classifier.
"""

import shutil

from shopper.tools.embeddings.disk_cache import PRECOMPUTED
from shopper.tools.language.classifier import Classifier
from shopper.tools.language.sentence_model import SentenceModel
from shopper.tools.lexicon import read_lexicon
from shopper.tools.settings import Settings


def main() -> None:
    shutil.rmtree(PRECOMPUTED, ignore_errors=True)
    model = SentenceModel(Settings.model_fields["sentence_model"].default, cache_folder=PRECOMPUTED)
    model.wait()
    encoder = model.encoder()
    if not encoder:
        raise SystemExit("The default sentence model could not be downloaded.")
    Classifier(None, PRECOMPUTED)
    Classifier(encoder, PRECOMPUTED)
    encoder.encode_once([use for kind in read_lexicon().kinds for use in kind.uses])
    for path in sorted(PRECOMPUTED.iterdir()):
        path.chmod(0o644)  # the cache makes its files private
        print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
