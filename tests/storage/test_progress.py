from hoyuk_desktop.storage.progress import load_progress, save_progress
from tests.storage.test_saves import SAMPLES


def test_the_sample_of_format_1_opens_whole_and_is_what_the_app_writes(tmp_path):
    progress = load_progress(sample := SAMPLES / "progress-1.yaml")
    assert (progress.learner, len(progress.finished["Zoé"]), len(progress.tips)) == ("Zoé", 2, 1)
    save_progress(path := tmp_path / "progress.yaml", progress)
    assert path.read_text("utf-8") == sample.read_text("utf-8")
