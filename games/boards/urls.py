from django.urls import path

from games.boards.views import editor, library, printing

app_name = "boards"
urlpatterns = [
    path("", library.board_list, name="list"),
    path("new/", library.new_board, name="new"),
    path("import/", library.import_board, name="import"),
    path("print/", printing.print_shipped, name="print-shipped"),
    path("questions/", editor.find_questions, name="find-questions"),
    path("<int:board_id>/", editor.edit, name="edit"),
    path("<int:board_id>/preview/", editor.preview, name="preview"),
    path("<int:board_id>/copy/", library.copy_board, name="copy"),
    path("<int:board_id>/delete/", library.delete_board, name="delete"),
    path("<int:board_id>/export/", library.export_board, name="export"),
    path("<int:board_id>/print/", printing.print_custom, name="print"),
]
