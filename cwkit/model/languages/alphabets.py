"""The capitals beyond A to Z that each language has. Model-written."""

from collections.abc import Mapping

ALPHABETS: Mapping[str, str] = {
    "": "",
    "en": "",
    "de": "ÄÖÜ",
    "es": "ÁÉÍÑÓÚÜ",
    "it": "ÀÈÉÌÒÙ",
    "fr": "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
    "pt": "ÁÀÂÃÇÉÊÍÓÔÕÚ",
    "nl": "ÉÈËÏÖÜ",
    "sv": "ÅÄÖ",
    "fi": "ÅÄÖ",
    "da": "ÆØÅ",
    "no": "ÆØÅ",
    "pl": "ĄĆĘŁŃÓŚŹŻ",
    "cs": "ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ",
    "hu": "ÁÉÍÓÖŐÚÜŰ",
    "ro": "ĂÂÎȘȚ",
    "tr": "ÂÇĞİÎÖŞÛÜ",
    "el": "ΑΒΓΔΕΖΗΘΙΪΚΛΜΝΞΟΠΡΣΤΥΫΦΧΨΩ",
    "ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    "he": "אבגדהוזחטיכךלמםנןסעפףצץקרשת",
    "ar": "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
}
"""By language code. `""` is for a puzzle whose language is not known."""
