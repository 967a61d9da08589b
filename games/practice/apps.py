from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "games.practice"
