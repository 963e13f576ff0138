from django.urls import include, path

from cardgames.decks.views import builder, collection, text, trials

deck_patterns = [
    path("", builder.deck_page, name="deck"),
    path("cards/", builder.change_cards, name="deck_cards"),
    path("trial/", trials.trial, name="deck_trial"),
    path("rename/", collection.rename, name="deck_rename"),
    path("copy/", collection.copy, name="deck_copy"),
    path("delete/", collection.delete, name="deck_delete"),
    path("export/", text.export, name="deck_export"),
    path("download/", text.download, name="deck_download"),
]

urlpatterns = [
    path("decks/", collection.deck_list, name="decks"),
    path("decks/<slug:slug>/new/", collection.new, name="deck_new"),
    path("decks/<slug:slug>/import/", text.import_list, name="deck_import"),
    path("decks/<slug:slug>/<slug:deck_id>/", include(deck_patterns)),
]
