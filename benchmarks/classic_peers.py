"""Runs pyBKT or girth for `classic_models`, in their own environment, and prints one JSON line."""

import json
import sys
import time

import numpy as np
import pandas as pd


def pybkt(folder: str) -> dict:
    from pyBKT.fit import E_step  # noqa: F401  (only the C++ build has it)
    from pyBKT.models import Model
    from sklearn.metrics import roc_auc_score

    def read(part: str) -> pd.DataFrame:
        frame = pd.read_csv(f"{folder}/{part}.csv").reset_index(names="order_id")
        return frame.rename(columns={"learner": "user_id", "skills": "skill_name"})

    # One start, like ours; its default is five.
    train, test, model = read("train"), read("test"), Model(seed=0, num_fits=1)
    began = time.process_time()
    model.fit(data=train)
    seconds = time.process_time() - began
    fitted, tested = model.predict(data=train), model.predict(data=test)
    chance = fitted.correct_predictions.fillna(0.5).clip(1e-12, 1 - 1e-12)
    return {
        "auc": roc_auc_score(tested.correct, tested.correct_predictions.fillna(0.5)),
        "likelihood": np.log(np.where(fitted.correct == 1, chance, 1 - chance)).sum(),
        "seconds": seconds,
    }


def girth(path: str) -> dict:
    from girth import twopl_mml

    table = pd.read_csv(path).pivot(index="problem", columns="learner", values="correct")
    fit = twopl_mml(table.to_numpy())
    return {
        name.lower(): dict(zip(table.index, fit[name].tolist(), strict=True))
        for name in ("Discrimination", "Difficulty")
    }


if __name__ == "__main__":
    print(json.dumps({"pybkt": pybkt, "girth": girth}[sys.argv[1]](sys.argv[2])))
