"""Which language a message is in, and the shop's own questions in that language."""

# ruff: noqa: RUF001

import re
import unicodedata
from functools import cache
from typing import Literal

Language = Literal["en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru", "ja", "zh"]
Occasion = Literal["order", "cancel", "erase", "readdress", "email", "address", "option", "cart", "placed"]

_ENGLISH = """i im id ill ive a an the my me you your we our it its this that these those is are am was be do does dont
did have has can could would will should what whats which where wheres when how who why to of for with without in on
at from under about and or but not some any something please thanks want need like looking show find get buy add
remove order search"""
# For each language: words that a person says and a product's name does not, then words that only back those up.
_WORDS: dict[Language, tuple[str, str]] = {
    "es": (
        """busco buscando quiero quisiera queria necesito gustaria tienes tienen teneis comprar muestrame ensename
        dime cuanto cuesta cuestan donde cual cuales puedo puedes anade anadelo agrega pedido carrito estoy llega""",
        """hola gracias el la los las un una unos unas de del para por con sin y o en a al que mi me es esta este
        algo mas menos muy favor no lo se hay cuando como""",
    ),
    "fr": (
        """cherche veux voudrais aimerais souhaite besoin acheter avez montrez combien coute quel quelle quels quelles
        pouvez peux ajoute ajoutez commande panier jai""",
        """bonjour merci je vous tu il le la les un une des du de pour avec sans et ou en a au que est ce cette mon ma
        mes moi me on pas plus moins dans sil plait as""",
    ),
    "de": (
        """ich suche brauche mochte moechte hatte kaufen haben habt hast gibt zeig zeige zeigen kostet kosten welche
        welcher welches wieviel kannst konnen bestellung warenkorb bitte""",
        """hallo danke der die das den dem ein eine einen einem fur mit ohne und oder in im an am zu ist sind es sie ihr
        du mir mein meine nicht was wo wie viel wann unter etwas will gerne""",
    ),
    "it": (
        """cerco cercando voglio vorrei bisogno servono comprare acquistare avete mostrami fammi quanto costano quale
        quali posso puoi aggiungi ordine carrello""",
        """ciao grazie il lo la i gli le un uno una di dei del delle della da per con senza e o in a al che mi mio ho
        sto sono non piu meno costa dove favore qualcosa paio""",
    ),
    "pt": (
        """procuro procurando quero queria gostaria preciso comprar voce voces quanto custa custam onde qual quais
        posso adicione adiciona pedido encomenda carrinho estou""",
        """ola obrigado obrigada eu o os a as um uma uns umas de do da dos das para por com sem e ou em no na que meu
        minha me nao esta tem algo mais menos favor""",
    ),
    "nl": (
        """ik zoek nodig graag kopen hebben hebt jullie hoeveel welke waar voeg bestelling winkelwagen
        alsjeblieft""",
        """hallo bedankt de het een van voor met zonder en of in op naar is zijn je u mijn me we niet wat wil heb kost
        onder iets dit deze die""",
    ),
    "pl": (
        """szukam chce chcialbym chcialabym potrzebuje kupic macie masz pokaz kosztuje kosztuja gdzie jakie jaki czy
        prosze poprosze dodaj zamowienie koszyka""",
        "czesc dziekuje dla do na z w i a to jest sa nie sie mi moje ile cos bez lub ten te",
    ),
}
_HIRAGANA = re.compile("[ぁ-ゖ].*[ぁ-ゖ]|[ァ-ヺ一-鿿][ぁ-ゖ]")
_CHINESE = re.compile("[我你您请請吗嗎呢这這想买找吧们們么麼谢]|多少|有没有|需要|订单|推荐")
_RUSSIAN = re.compile("[а-яё]{2}")
_NOT_RUSSIAN = re.compile("[ђ-џґ-ӿєѐ]|ъ(?![еёюя])")

_LINES: dict[Language, dict[Occasion, str]] = {
    "es": {
        "order": "¿Hago este pedido? Responde «sí» o «no».",
        "cancel": "¿Cancelo este pedido? Responde «sí» o «no».",
        "erase": "¿Borro todos tus datos? No se puede deshacer. Responde «sí» o «no».",
        "readdress": "¿Envío el pedido a esta dirección? Responde «sí» o «no».",
        "email": "¿Cuál es tu correo electrónico?",
        "address": "¿Adónde lo envío? Escribe nombre, calle y número, ciudad y código postal.",
        "option": "Elige una de estas opciones.",
        "cart": "Tu carrito ha cambiado. ¿Necesitas algo más?",
        "placed": "Tu pedido está hecho.",
    },
    "fr": {
        "order": "Dois-je passer cette commande ? Répondez « oui » ou « non ».",
        "cancel": "Dois-je annuler cette commande ? Répondez « oui » ou « non ».",
        "erase": "Dois-je effacer toutes vos données ? C’est irréversible. Répondez « oui » ou « non ».",
        "readdress": "Dois-je envoyer la commande à cette adresse ? Répondez « oui » ou « non ».",
        "email": "Quelle est votre adresse e-mail ?",
        "address": "Où faut-il livrer ? Indiquez nom, numéro et rue, ville et code postal.",
        "option": "Choisissez l’une de ces options.",
        "cart": "Votre panier a été modifié. Vous faut-il autre chose ?",
        "placed": "Votre commande est passée.",
    },
    "de": {
        "order": "Soll ich diese Bestellung aufgeben? Antworten Sie mit „ja“ oder „nein“.",
        "cancel": "Soll ich diese Bestellung stornieren? Antworten Sie mit „ja“ oder „nein“.",
        "erase": "Alle Ihre Daten löschen? Das lässt sich nicht rückgängig machen. Antworten Sie mit „ja“ oder „nein“.",
        "readdress": "Soll ich die Bestellung an diese Adresse schicken? Antworten Sie mit „ja“ oder „nein“.",
        "email": "Wie lautet Ihre E-Mail-Adresse?",
        "address": "Wohin soll ich liefern? Bitte nennen Sie Name, Straße und Hausnummer, Ort und Postleitzahl.",
        "option": "Wählen Sie eine dieser Optionen.",
        "cart": "Der Warenkorb wurde geändert. Darf es noch etwas sein?",
        "placed": "Die Bestellung ist aufgegeben.",
    },
    "it": {
        "order": "Invio questo ordine? Rispondi «sì» o «no».",
        "cancel": "Annullo questo ordine? Rispondi «sì» o «no».",
        "erase": "Elimino tutti i tuoi dati? L’operazione è irreversibile. Rispondi «sì» o «no».",
        "readdress": "Spedisco l’ordine a questo indirizzo? Rispondi «sì» o «no».",
        "email": "Qual è il tuo indirizzo email?",
        "address": "Dove lo spedisco? Scrivi nome, via e numero civico, città e CAP.",
        "option": "Scegli una di queste opzioni.",
        "cart": "Il carrello è stato aggiornato. Serve altro?",
        "placed": "L'ordine è stato effettuato.",
    },
    "pt": {
        "order": "Faço este pedido? Responda «sim» ou «não».",
        "cancel": "Cancelo este pedido? Responda «sim» ou «não».",
        "erase": "Apago todos os seus dados? Não é possível desfazer. Responda «sim» ou «não».",
        "readdress": "Envio o pedido para este endereço? Responda «sim» ou «não».",
        "email": "Qual é o seu e-mail?",
        "address": "Para onde envio? Escreva nome, rua e número, cidade e código postal.",
        "option": "Escolha uma destas opções.",
        "cart": "O carrinho foi atualizado. Mais alguma coisa?",
        "placed": "O pedido foi feito.",
    },
    "nl": {
        "order": "Zal ik deze bestelling plaatsen? Antwoord met “ja” of “nee”.",
        "cancel": "Zal ik deze bestelling annuleren? Antwoord met “ja” of “nee”.",
        "erase": "Zal ik al je gegevens wissen? Dit kan niet ongedaan worden gemaakt. Antwoord met “ja” of “nee”.",
        "readdress": "Zal ik de bestelling naar dit adres sturen? Antwoord met “ja” of “nee”.",
        "email": "Wat is je e-mailadres?",
        "address": "Waar moet het naartoe? Geef naam, straat en huisnummer, plaats en postcode.",
        "option": "Kies een van deze opties.",
        "cart": "De winkelwagen is bijgewerkt. Anders nog iets?",
        "placed": "De bestelling is geplaatst.",
    },
    "pl": {
        "order": "Czy złożyć to zamówienie? Odpowiedz „tak” lub „nie”.",
        "cancel": "Czy anulować to zamówienie? Odpowiedz „tak” lub „nie”.",
        "erase": "Czy usunąć wszystkie Twoje dane? Tego nie można cofnąć. Odpowiedz „tak” lub „nie”.",
        "readdress": "Czy wysłać zamówienie na ten adres? Odpowiedz „tak” lub „nie”.",
        "email": "Jaki jest Twój adres e-mail?",
        "address": "Dokąd wysłać? Podaj imię i nazwisko, ulicę i numer, miejscowość oraz kod pocztowy.",
        "option": "Wybierz jedną z tych opcji.",
        "cart": "Koszyk został zmieniony. Coś jeszcze?",
        "placed": "Zamówienie zostało złożone.",
    },
    "ru": {
        "order": "Оформить этот заказ? Ответьте «да» или «нет».",
        "cancel": "Отменить этот заказ? Ответьте «да» или «нет».",
        "erase": "Удалить все ваши данные? Это необратимо. Ответьте «да» или «нет».",
        "readdress": "Отправить заказ по этому адресу? Ответьте «да» или «нет».",
        "email": "Какой у вас адрес электронной почты?",
        "address": "Куда доставить? Укажите имя, улицу и дом, город и почтовый индекс.",
        "option": "Выберите один из этих вариантов.",
        "cart": "Корзина обновлена. Что-нибудь ещё?",
        "placed": "Заказ оформлен.",
    },
    "ja": {
        "order": "この内容で注文しますか？「はい」か「いいえ」でお答えください。",
        "cancel": "この注文をキャンセルしますか？「はい」か「いいえ」でお答えください。",
        "erase": "お客様のデータをすべて削除しますか？元に戻すことはできません。「はい」か「いいえ」でお答えください。",
        "readdress": "お届け先をこの住所に変更しますか？「はい」か「いいえ」でお答えください。",
        "email": "メールアドレスを教えてください。",
        "address": "お届け先のお名前、番地、市区町村、郵便番号を教えてください。",
        "option": "この中から一つお選びください。",
        "cart": "カートを更新しました。ほかにご希望はありますか？",
        "placed": "ご注文を承りました。",
    },
    "zh": {
        "order": "要提交这个订单吗？请回复“是”或“不”。",
        "cancel": "要取消这个订单吗？请回复“是”或“不”。",
        "erase": "要删除您的全部数据吗？此操作无法撤销。请回复“是”或“不”。",
        "readdress": "要把订单改寄到这个地址吗？请回复“是”或“不”。",
        "email": "您的电子邮箱是什么？",
        "address": "请提供收件人姓名、街道地址、城市和邮政编码。",
        "option": "请从这些选项中选择一个。",
        "cart": "购物车已更新。还需要别的吗？",
        "placed": "订单已提交。",
    },
}


def language_of(text: str) -> Language | None:
    """None if the message is too short or too mixed to show its language."""
    text = unicodedata.normalize("NFC", text)
    typed = re.findall(r"[^\W\d_]+", re.sub(r"\S*[@/]\S*|['’]", "", text[:1000]))
    english = _set(_ENGLISH) & {word.lower() for word in typed}
    if english <= {"a", "i"} and (found := _by_script(text.lower())):
        return found
    # A capital inside a sentence marks a name.
    said = typed[:1] + [word for word in typed[1:] if not word.istitle()]
    if found := _by_words([without_accents(word.lower()) for word in said], english):
        return found
    shared = {word for word in english for _, common in _WORDS.values() if word in _set(common)}
    return "en" if len(english) > 1 and english - shared else None


def language_of_prose(text: str) -> Language | None:
    """For a model's sentences, which may have none of the distinctive words that a shopper's request has."""
    words = set(re.findall(r"[^\W\d_]+", without_accents(re.sub(r"\[.*?\]", " ", text.lower()))))
    scores = {language: len(words & _set(" ".join(lists))) for language, lists in _WORDS.items()}
    best = max(scores, key=lambda language: scores[language])
    only_english = (words & _set(_ENGLISH)) - _set(" ".join(_WORDS[best]))
    return best if scores[best] > max(1, 2 * len(only_english)) else language_of(text)


def line_in(language: Language, occasion: Occasion) -> str:
    """What goes under code's English text, so that the shopper knows what happened or what to type."""
    return "" if language == "en" else _LINES[language][occasion]


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    bare = re.sub("[\u0300-\u0328]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).replace("ł", "l")


def _by_script(text: str) -> Language | None:
    if _HIRAGANA.search(text):
        return "ja"
    if _CHINESE.search(text):
        return "zh"
    return "ru" if _RUSSIAN.search(text) and not _NOT_RUSSIAN.search(text) else None


def _by_words(words: list[str], english: frozenset[str]) -> Language | None:
    scores: dict[Language, int] = {}
    for language, lists in _WORDS.items():
        distinctive, common = map(_set, lists)
        if len(words) > 1 and distinctive.intersection(words) and english <= common:
            scores[language] = len((distinctive | common).intersection(words))
            if words[0] in distinctive:
                scores[language] += 1
    best = [language for language, score in scores.items() if score == max(scores.values()) and score > 1]
    return best[0] if len(best) == 1 else None


@cache
def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())
