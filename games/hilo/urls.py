from django.urls import path

from games.hilo import views
from games.hilo.odds.forms import HiloOddsForm, HiloWhatIfForm
from games.hilo.odds.page import HiloOddsPage
from games.table.odds.views import OddsViews

app_name = "hilo"
urlpatterns = [
    path("", views.board, name="board"),
    path("bet/", views.bet, name="bet"),
    path("move/", views.move, name="move"),
    path("refill/", views.refill, name="refill"),
    *OddsViews(app_name, HiloOddsForm, HiloOddsPage, HiloWhatIfForm).routes(),
]
