from django.urls import path

from games.table.boards import views as boards
from games.table.players import views as players
from games.table.rounds import views as rounds

app_name = "table"
urlpatterns = [
    path("rounds/<slug:public_id>/", rounds.round_page, name="round"),
    path("rounds/<slug:public_id>.json", rounds.round_receipt, name="receipt"),
    path("history/", rounds.history_page, name="history"),
    path("history/receipt.json", rounds.own_receipt, name="own_receipt"),
    path("history/recent/<slug:game>/", boards.recent, name="recent"),
    path("history/chart/<slug:game>/", boards.chart, name="chart"),
    path("history.json", rounds.history_json, name="history_json"),
    path("history.csv", rounds.history_csv, name="history_csv"),
    path("rollback/", rounds.prove_rollback, name="rollback"),
    path("wallet/", players.wallet_page, name="wallet"),
    path("wallet/arrive/<slug:game>/", players.arrive, name="arrive"),
    path("wallet/refill/<slug:game>/", players.refill, name="refill"),
    path("wallet/code/", players.make_code, name="make_code"),
    path("wallet/code/confirm/", players.confirm_code, name="confirm_code"),
    path("wallet/sign-out-others/", players.sign_out_others, name="sign_out_others"),
    path("wallet/recover/", players.recover, name="recover"),
    path("wallet/delete/", players.delete, name="delete"),
]
