from django import forms
from django.utils.translation import gettext_lazy as _


class RecoveryForm(forms.Form):
    code = forms.CharField(
        label=_("Recovery code"),
        max_length=100,
        widget=forms.TextInput({"class": "code", "autocomplete": "off", "spellcheck": "false"}),
    )
    leave = forms.BooleanField(label=_("Leave this browser’s wallet behind"), required=False)


class ConfirmCodeForm(forms.Form):
    shown = forms.CharField(max_length=100, widget=forms.HiddenInput)
    sign_out = forms.BooleanField(label=_("Also sign out every other browser"), required=False)


class DeleteForm(forms.Form):
    confirm = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick the box first.")},
    )


class ShownWalletForm(forms.Form):
    """Which wallet a page showed. The browser may hold another by the time it is sent."""

    number = forms.IntegerField()
    mark = forms.CharField(max_length=16)
