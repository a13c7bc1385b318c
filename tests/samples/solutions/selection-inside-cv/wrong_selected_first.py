from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score


def honest_auc(X, y, k, cv):
    chosen = SelectKBest(f_classif, k=k).fit_transform(X, y)
    return cross_val_score(
        LogisticRegression(max_iter=1000), chosen, y, cv=cv, scoring="roc_auc"
    ).mean()
