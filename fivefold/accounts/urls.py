from allauth.account import views as allauth
from allauth.socialaccount.providers.openid_connect.views import callback
from django.urls import include, path

from fivefold.accounts import api, oidc
from fivefold.accounts.privacy.deleted_accounts import DeletedAccounts
from fivefold.accounts.views import account, entry, join
from fivefold.web import expired_forms

ways_in = [
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("session/", expired_forms.session),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("password/choose/", entry.choose_password, name="choose_password"),
    path("password/reset/", entry.reset_password, name="account_reset_password"),
    path("password/link/<slug:token>/", entry.password_link, name="password_link"),
    path("first/<str:token>/", entry.first_account, name="first_account"),
    path("link/<str:token>/", entry.login_link, name="login_link"),
    path("confirm/<str:proof>/", join.join_confirmed, name="join_confirmed"),
    path("join/<str:proof>/", join.join_again, name="join_again"),
    path("join/<str:proof>/<slug:token>/", join.join_with_password, name="join_with_password"),
    path("oidc/<slug:provider_id>/login/", oidc.start, name="openid_connect_login"),
    path("oidc/<slug:provider_id>/login/callback/", callback, name="openid_connect_callback"),
]
own_account = [
    path("", account.account, name="account"),
    path("profile/", account.save_profile, name="account_profile"),
    path("reminder/", account.save_reminder, name="account_reminder"),
    path("tokens/", account.create_token, name="account_tokens"),
    path("tokens/<slug:key>/revoke/", account.revoke_token, name="account_revoke_token"),
    path("delete/", account.delete, name="account_delete"),
    path("delete/withdraw/", account.withdraw_deletion, name="account_withdraw_deletion"),
]
pages = [
    path("accounts/", include(ways_in)),
    path("account/", include(own_account)),
    path("join/<slug:token>/", join.join, name="join"),
    path("unsubscribe/<slug:token>/", account.unsubscribe, name="unsubscribe"),
]
api_routes = [
    path("account/", api.Account.as_view()),
    path("account/password/", api.Password.as_view()),
    path("account/tokens/", api.Tokens.as_view()),
    path("account/tokens/<slug:key>/", api.Token.as_view()),
    path("account/data/", api.Data.as_view(), name="api-account-data"),
    path("account/deletion/", api.Deletion.as_view()),
    path("deleted-accounts/", DeletedAccounts.as_view()),
    path("join/<slug:token>/", api.Join.as_view()),
]
