"""Words the opening line of a page in the persona's tone. The model sees no product, only the names of slots."""

from shopper.domain.personas import Persona
from shopper.domain.products import Product
from shopper.domain.render.markdown import counted
from shopper.tools.language.llm.client import Model
from shopper.tools.language.llm.drafts import vocabulary, voice_data, worded
from shopper.tools.language.llm.errors import ModelError, UngroundedError
from shopper.tools.language.llm.forms import Wording
from shopper.tools.language.llm.prompts import Prompt, as_data
from shopper.tools.language.llm.slots import facts_about
from shopper.tools.language.llm.usage import Usage, log


class ModelVoice:
    def __init__(self, model: Model, usage: Usage) -> None:
        self._model, self._usage = model, usage

    def opening(self, template: str, request: str, products: list[Product], persona: Persona) -> str:
        phrases, sentences = {"request": request, "count": counted(len(products), "option")}, facts_about(products)
        try:
            draft = self._model.fill(Wording, _prompt(persona, len(products), [*phrases, *sentences]))
            line = worded(draft.opening, phrases, sentences)
        except ModelError as error:
            log.warning("the template opens this page: %s", error)
            self._usage.count(wordings_missed=1)
            return template
        except UngroundedError as error:
            log.info("the template opens this page: the model's wording was refused: %s", error)
            self._usage.count(wordings_refused=1)
            return template
        log.info("the model's wording opens this page")
        self._usage.count(wordings_used=1)
        return line


def _prompt(persona: Persona, products: int, slots: list[str]) -> Prompt:
    data = voice_data()
    prompt = [("system", f"{data['instructions']}\nVocabulary: {', '.join(vocabulary())}")]
    for example in data["examples"]:
        prompt += [as_data(example["given"]), ("assistant", Wording(opening=example["opening"]).model_dump_json())]
    page = {"tone": persona.tone.voice, "shopper": persona.name, "products": str(products)}
    return [*prompt, as_data({**page, "slots": " ".join(f"{{{slot}}}" for slot in slots)})]
