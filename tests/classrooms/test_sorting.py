import pytest

from classrooms.sorting import name_key


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("pl", "Adam,Azja,Ąda,Lucyna,Luzia,Łada,Łucja,Marek,Szymon,Ścibor,Zyta,Źrebak,Żaneta"),
        ("pt", "Alice,Álvaro,Ana,Ângela,António,Conceição,Conde,Érica,Eva,Ines,Inês,Óscar,Zé"),
        ("en", "ann,Ann Marie,Anna,Łucja,Luke,Oakley,O'Brien,Øystein,Zoë"),
        ("en", "2B,10A,Class 9,Class 10"),
    ],
)
def test_names_sort_as_a_register_has_them(language, names):
    expected = names.split(",")
    keys = [name_key(name, language) for name in expected]
    assert keys == sorted(set(keys))
