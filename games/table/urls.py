from django.urls import path

from games.table import views, wallet_views

app_name = "table"
urlpatterns = [
    path("rounds/<slug:public_id>/", views.round_page, name="round"),
    path("rounds/<slug:public_id>.json", views.round_receipt, name="receipt"),
    path("history/", views.history_page, name="history"),
    path("history/receipt.json", views.own_receipt, name="own_receipt"),
    path("history/recent/<slug:game>/", views.recent, name="recent"),
    path("history.json", views.history_json, name="history_json"),
    path("history.csv", views.history_csv, name="history_csv"),
    path("wallet/", wallet_views.wallet_page, name="wallet"),
    path("wallet/refill/<slug:game>/", wallet_views.refill, name="refill"),
    path("wallet/code/", wallet_views.make_code, name="make_code"),
    path("wallet/recover/", wallet_views.recover, name="recover"),
    path("wallet/delete/", wallet_views.delete, name="delete"),
]
