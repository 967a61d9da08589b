from django.urls import path

from games.keno import views
from games.keno.odds.forms import KenoOddsForm, KenoWhatIfForm
from games.keno.odds.page import KenoOddsPage
from games.table.odds.views import OddsViews

app_name = "keno"
urlpatterns = [
    path("", views.board, name="board"),
    path("bet/", views.bet, name="bet"),
    path("refill/", views.refill, name="refill"),
    path("draft/", views.draft, name="draft"),
    *OddsViews(app_name, KenoOddsForm, KenoOddsPage, KenoWhatIfForm).routes(),
]
