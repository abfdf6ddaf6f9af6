"""A yes and a no in other languages. The lists are closed, and in code, for the same reason as the English ones."""

# ruff: noqa: RUF001

from dataclasses import dataclass


@dataclass(frozen=True)
class ConsentWords:
    """Written with their accents: a typist may leave one out, but "já" is not "ja". A pair is a gate's yes and no."""

    yes: str
    ok: str  # a yes alone, but with thanks it only acknowledges
    no: str
    please: str
    polite: str
    doubt: str
    order: tuple[str, str]
    cancel: tuple[str, str]
    erase: tuple[str, str]
    readdress: tuple[str, str]


# Without its accent or a comma, "si" may be "if": "si lo compro". It is read as the doubt "si if",
# except before what "if" cannot precede.
SI_AS_IF = (
    r"\bsi\s+(?=\w)(?!(s[iíì]|por favor|porfa|gracias|claro|dale|adelante|haz|\w+(al|el|il|zl)[oa]s?"
    r"|grazie|per favore|certo|confermo|procedi|please|pls|thanks|thank you)\b)"
)

# A word that is also English or a name ("dale", "parfait", "ale") is listed only beside a yes.
# Russian, Japanese and Chinese count only in their own scripts: "da" and "hai" are other words elsewhere.
LANGUAGES = {
    "es": ConsentWords(
        yes="""sí, sì, sí dale, dale sí, claro, claro que sí, por supuesto, desde luego, adelante, hazlo,
        (lo|) confirmo, confirmar, confírmalo, confirmado, acepto, estoy (seguro|segura)""",
        ok="vale, de acuerdo",
        no="no, claro que no, (todavía|aún|ahora|mejor) no, espera, más tarde, ni hablar, no lo hagas, no (lo|) quiero",
        please="por favor, porfa",
        polite="(muchas|) gracias, perfecto, muy bien, está bien, (todo|es|) correcto, ahora, ahora mismo",
        doubt="""quizá, quizás, tal vez, a lo mejor, no (lo|) sé, no estoy (seguro|segura), creo que sí, pero, si if,
        jaja, ja ja""",
        order=(
            """(haz|haga|hacer|realiza|realizar|confirma|confirmo|confirmar|envía|tramita) (el|mi) pedido,
            cómpralo, cómpralos, pídelo, pídelos, envíalo, envíalos, mándalo, (lo|los|la|las) (compro|quiero)""",
            "no (lo|) (compres|pidas|envíes), no hagas el pedido, olvídalo",
        ),
        cancel=(
            "(cancela|cancelar|cancele|anula|anular) (el pedido|mi pedido|), cancélalo, anúlalo",
            "no (lo|) (canceles|cancele|anules|cancelar) (el pedido|), mantenlo, mantén el pedido, déjalo",
        ),
        erase=(
            "(borra|borrar|elimina|eliminar) (todo|mis datos|mi perfil|), (bórralo|bórralos|elimínalo) (todo|)",
            "no (lo|los|) (borres|elimines) (nada|mis datos|), cancela, cancelar, déjalo",
        ),
        readdress=(
            "(envíalo|mándalo) (allí|ahí|a esa dirección|a esta dirección), cambia la dirección, cámbiala",
            "no la cambies, no cambies la dirección, déjalo",
        ),
    ),
    "fr": ConsentWords(
        yes="""(oui|ouais) (parfait|), bien sûr (que oui|), absolument, tout à fait, vas-y, allez-y, allons-y, fais-le,
        faites-le, je confirme, confirmer, je valide, valider, j'accepte, je suis (sûr|sûre)""",
        ok="d'accord, d accord, ça marche",
        no="non, bien sûr que non, pas (encore|maintenant|question|du tout), surtout pas, attendez, plus tard",
        please="s'il (vous|te) plaît, svp, stp",
        polite="merci (beaucoup|bien|), très bien, c'est (bon|parfait|ça|correct), maintenant",
        doubt="peut-être, je (ne|) sais pas, je (pense|crois) (que oui|), mais, bof, euh, pourquoi pas",
        order=(
            """(passe|passez|passer|valide|validez|valider|je valide|confirmez|confirmer|je confirme) (la|ma) commande,
            je commande, commandez, (commande|commandez|achète|achetez|envoie|envoyez)-(le|la|les),
            je (le|la|les) prends""",
            "ne (commande|commandez) pas, ne pas commander, laisse tomber",
        ),
        cancel=(
            "(annule|annulez|annuler|j'annule) (la commande|ma commande|le|la|)",
            "(n'annule|n'annulez|ne l'annule|ne l'annulez) pas, ne pas annuler, (garde|gardez|je garde) la commande",
        ),
        erase=(
            "(efface|effacez|effacer|supprime|supprimez|supprimer) (tout|mes données|mon profil|)",
            "(n'efface|n'effacez|ne supprime|ne supprimez) (pas|rien), annule, annulez, annuler",
        ),
        readdress=(
            "(envoie|envoyez)-(le|la) (là-bas|à cette adresse), (change|changez|modifiez) l'adresse",
            "ne (change|changez) (pas|rien), (garde|gardez) l'ancienne adresse",
        ),
    ),
    "de": ConsentWords(
        yes="""ja (klar|genau|sicher|gern|gerne|), jawohl, na klar, natürlich, selbstverständlich, auf jeden Fall,
        mach (das|es), machen Sie das, (ich|) (bestätige|bestaetige), bestätigen, bestaetigen, einverstanden,
        ich bin (mir|) sicher""",
        ok="in Ordnung",
        no="nein, nee, nö, (noch|jetzt|lieber|doch|bitte|natürlich) nicht, auf keinen Fall, warte, später, abbrechen",
        please="bitte",
        polite="danke (schön|sehr|), dankeschön, vielen Dank, perfekt, sehr gut, passt, alles klar, jetzt, sofort",
        doubt="vielleicht, (ich|) weiß nicht, ich glaube (schon|), mal sehen, jein, na ja, naja, aber, ja ja, jaja",
        order=(
            """(kostenpflichtig|zahlungspflichtig|) bestellen, kaufen, (bestell|bestelle|kauf|kaufe) (es|das|sie),
            (die|) Bestellung (aufgeben|abschicken|bestätigen), abschicken, ich nehme (es|sie|ihn)""",
            "nicht (bestellen|kaufen|abschicken), vergiss es",
        ),
        cancel=(
            "(die Bestellung|Bestellung|) stornieren, (storniere|stornier) (sie|es|die Bestellung|)",
            "(bitte|doch|) nicht stornieren, (die|) (Bestellung|) behalten",
        ),
        erase=(
            "(alles|meine Daten|Daten|) (löschen|loeschen), (lösch|lösche|loesche) (alles|sie|es|meine Daten)",
            "(nicht|nichts|bitte nicht) (löschen|loeschen), (meine|) (Daten|) behalten",
        ),
        readdress=(
            "(die|) Adresse (ändern|aendern), dorthin (schicken|senden|liefern), schick (es|sie) dorthin",
            "nicht (ändern|aendern), (die|) alte Adresse behalten",
        ),
    ),
    "it": ConsentWords(
        yes="""sì, sí, certo (che sì|), certamente, assolutamente sì, procedi (pure|), proceda, fallo, vai pure,
        confermo, conferma, accetto, sono (sicuro|sicura)""",
        ok="va bene, d'accordo",
        no="no, certo che no, non (ancora|ora|adesso|farlo), (meglio|assolutamente) no, aspetta, più tardi",
        please="per (favore|piacere|cortesia)",
        polite="grazie (mille|), perfetto, benissimo, esatto, adesso, subito",
        doubt="forse, non (lo|) so, (credo|penso) di sì, magari, boh, sì ma, però, si if",
        order=(
            """(fai|invia|effettua|conferma|confermo) l'ordine, procedi con l'ordine, ordinalo, ordinali, compralo,
            comprali, spediscilo, (lo|la|li|le) (prendo|compro)""",
            "non (ordinare|ordinarlo|comprare|comprarlo), lascia (stare|perdere), cancella",
        ),
        cancel=(
            "(annulla|annullare|cancella) (l'ordine|il mio ordine|), annullalo, cancellalo",
            "non (annullare|annullarlo|cancellare|cancellarlo) (l'ordine|), mantieni l'ordine, lascia stare",
        ),
        erase=(
            "(sì cancella|elimina) (tutto|i miei dati|), cancella (tutto|i miei dati), cancellali, eliminali",
            "non (cancellare|eliminare) (niente|nulla|), annulla, lascia stare",
        ),
        readdress=(
            "(spediscilo|mandalo|invialo) (lì|là|a questo indirizzo), cambia l'indirizzo",
            "non (cambiare|cambiarlo) (l'indirizzo|), lascia stare",
        ),
    ),
    "pt": ConsentWords(
        yes="""sim, claro (que sim|), com certeza, pode sim, (sim|) pode (fazer|confirmar), sim pode, vá em frente,
        confirmo, confirmar, confirmado, aceito, tenho (a|) certeza""",
        ok="de acordo, pode ser, certo",
        no="não, claro que não, (ainda|agora|melhor) não, espera, espere, mais tarde, de jeito nenhum, não quero",
        please="por favor, se faz favor",
        polite="(muito|) (obrigado|obrigada), perfeito, ótimo, (está|tá) (bem|bom|certo), tudo certo, agora",
        doubt="""talvez, não sei, acho que sim, sim mas, pois (sim|não), sim (please|pls|thanks|thank you),
        (ok|okay|please) sim""",
        order=(
            """(faz|faça|fazer|pode fazer|confirma|confirmo|confirmar|finalizar) (o pedido|a encomenda|a compra),
            pode (comprar|enviar|mandar|encomendar), compre, encomende""",
            "não (compre|envie|encomende), não faça (o pedido|a encomenda), esquece",
        ),
        cancel=(
            "(cancela|cancele|cancelar|pode cancelar|anule|anular) (o pedido|meu pedido|a encomenda|)",
            "não cancele (o pedido|a encomenda|), (mantenha|manter) (o pedido|a encomenda)",
        ),
        erase=(
            "(apaga|apague|apagar|pode apagar|exclua|excluir|eliminar) (tudo|meus dados|os meus dados|)",
            "não (apague|exclua) (nada|), cancela, cancele, cancelar",
        ),
        readdress=(
            "(envie|envia|mande|manda) para (lá|esse endereço|este endereço), (mude|altere) (o endereço|a morada)",
            "não (mude|altere) (o endereço|a morada|)",
        ),
    ),
    "nl": ConsentWords(
        yes="""ja (hoor|graag|zeker|prima|), jazeker, jawel, natuurlijk, doe (maar|het), ga je gang, (ik|) bevestig,
        bevestigen, akkoord, ik weet het zeker""",
        ok="oké, is goed",
        no="nee (hoor|), neen, (nog|nu|liever|toch|natuurlijk) niet, niet doen, doe (maar|het) niet, wacht, laat maar",
        please="alsjeblieft, alstublieft, aub, graag",
        polite="bedankt, dank (je|u) (wel|), dankjewel, dankuwel, klopt, helemaal goed, meteen",
        doubt="misschien, (ik|) weet (het|) niet, ik denk het (wel|), maar, nou ja, ja ja, jaja",
        order=(
            """bestellen, bestel (het|ze|maar), koop (het|ze), plaats (de|mijn) bestelling, bestelling plaatsen,
            ik neem (het|hem|ze)""",
            "niet (bestellen|kopen)",
        ),
        cancel=(
            "(bestelling|) annuleren, annuleer (de bestelling|mijn bestelling|het|hem|) (maar|)",
            "(toch|) niet annuleren, (bestelling|) behouden",
        ),
        erase=(
            "(alles|) (wissen|verwijderen), (wis|verwijder) (alles|het|mijn gegevens) (maar|)",
            "niet (wissen|verwijderen), annuleren, annuleer",
        ),
        readdress=(
            "stuur het (daarheen|naar dit adres|naar dat adres), wijzig het adres, adres wijzigen",
            "niet wijzigen, houd het oude adres",
        ),
    ),
    "pl": ConsentWords(
        yes="tak (jest|), oczywiście (że tak|), jasne, zgadzam się, potwierdzam, potwierdź, zrób to, akceptuję",
        ok="dobrze, zgoda, w porządku, okej",
        no="nie, (jeszcze|raczej|lepiej|oczywiście że) nie, nie teraz, czekaj, poczekaj, później, nie chcę",
        please="proszę, poproszę",
        polite="dziękuję (bardzo|), dzięki, świetnie, zgadza się, teraz",
        doubt="może, chyba, nie wiem, raczej, tak ale, tak sobie, no tak",
        order=(
            "(złóż|składam|potwierdzam|potwierdź) zamówienie, (zamów|zamawiam|kupuję|biorę) (to|), kup to, wyślij to",
            "nie (zamawiaj|zamawiam|kupuj|kupuję|wysyłaj)",
        ),
        cancel=("(anuluj|anulować) (zamówienie|to|je|)", "nie (anuluj|anulować), (zostaw|zachowaj) (zamówienie|)"),
        erase=("(usuń|usunąć|skasuj) (wszystko|moje dane|dane|je|)", "nie (usuwaj|kasuj), anuluj, zostaw"),
        readdress=("wyślij (tam|na ten adres), zmień adres", "nie zmieniaj (adresu|), zostaw"),
    ),
    "ru": ConsentWords(
        yes="да, конечно, разумеется, подтверждаю, подтвердить, согласен, согласна, я (уверен|уверена), да давай",
        ok="ок, окей, хорошо, давайте",
        no="нет, конечно нет, (пока|ещё) нет, не (надо|нужно|сейчас|хочу), подожди, подождите, позже, стоп",
        please="пожалуйста",
        polite="(большое|) спасибо, отлично, (всё|) верно",
        doubt="может быть, возможно, наверное, не знаю, но, ну, ладно, да уж",
        order=(
            """(оформи|оформите|оформить|оформляй|оформляйте) (заказ|), подтверждаю заказ, заказывай, заказывайте,
            заказать, покупаю, беру, отправляй, отправляйте""",
            "не (оформляй|оформляйте|заказывай|заказывайте|отправляй|отправляйте), отмена",
        ),
        cancel=(
            "(отмени|отмените|отменить|отменяй|отменяйте) (заказ|его|)",
            "не (отменяй|отменяйте|отменять) (заказ|), (оставь|оставьте) (заказ|)",
        ),
        erase=(
            "(удали|удалите|удалить|удаляй|удаляйте|сотри) (всё|мои данные|данные|)",
            "не (удаляй|удаляйте|удалять), отмена, отмени, отменить",
        ),
        readdress=(
            "(отправь|отправьте) (туда|по этому адресу|на этот адрес), (измени|измените|поменяй|поменяйте) адрес",
            "не (меняй|меняйте) (адрес|), (оставь|оставьте) (старый адрес|как есть)",
        ),
    ),
    "ja": ConsentWords(
        yes="はい, うん, もちろん(です|), そうしてください, 進めてください, 確定(します|してください|)",
        ok="(それで|)(お願い|おねがい)(します|いたします), オーケー, okです",
        no="""いいえ, ううん, いや, やめ(ます|て|てください|ておきます), (ちょっと|)待って(ください|), まだです,
        だめ(です|)""",
        please="どうぞ",
        polite="ありがとう(ございます|), すみません, ええ, そうです, 大丈夫(です|), わかりました, 了解(です|しました|)",
        doubt="たぶん, 多分, うーん, わかりません, でも, はいはい, いいです, 結構です, 確認",
        order=(
            "(注文|購入)(を|)(します|する|して|してください|お願いします|確定|確定します|確定してください), 買います",
            "(注文|購入)(しません|しない|しないで|しないでください), 買いません, いりません",
        ),
        cancel=(
            "(注文を|)(キャンセル(します|する|して|してください|お願いします|でお願いします|)|取り消して(ください|))",
            "キャンセル(しません|しない|しないで|しないでください), そのままで(お願いします|)",
        ),
        erase=(
            "(すべて|全部|データを|)(削除(します|する|して|してください|お願いします|)|消して(ください|))",
            "削除(しません|しない|しないで|しないでください), 消さないで(ください|), キャンセル",
        ),
        readdress=(
            "(住所を|)変更(します|して|してください), (そこ|その住所|この住所)に送って(ください|)",
            "変更(しません|しない|しないで|しないでください), そのままで(お願いします|)",
        ),
    ),
    "zh": ConsentWords(
        yes="是(的|), (对|對)(的|), (我|)(确认|確認|确定|確定|同意), 当然, 當然",
        ok="好(的|啊|), 可以, 行, 没问题, 沒問題",
        no="(先|)不(是|要|用|行|对|對|好|可以|同意|)(了|), 否, 算了, 等(等|一下)",
        please="请, 請",
        polite="谢谢(你|您|), 謝謝, 多谢, 没错, 沒錯, 现在",
        doubt="也许, 可能, 不(知道|确定|確定), 再说, 但是, 不过, 嗯, 好吧, 是吧, 对吧",
        order=(
            "(下单|下單|购买|購買)(吧|), (提交|确认)订单, 买吧, 我买了, 发货(吧|)",
            "(不|不要|先不|别|別)(下单|下單|买|買|购买)(了|)",
        ),
        cancel=("取消(订单|訂單|这个订单|)(吧|)", "(不|不要|不用|别|別)取消(订单|訂單|)(了|), 保留(订单|訂單|)"),
        erase=("(全部|)(删除|刪除|删掉)(我的数据|)(吧|)", "(不|不要|别|別)(删除|刪除|删), 保留, 取消"),
        readdress=(
            "(寄|送|发)到(那里|这个地址|新地址)(吧|), (修改|更改|改)地址(吧|)",
            "(不|不要|不用|别|別)改(地址|)(了|)",
        ),
    ),
}
