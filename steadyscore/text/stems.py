"""A word's stem: Korean by the mecab-ko analyser, and English by Snowball."""

import re
import threading
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from steadyscore.text.caching import cached_by_text


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENGLISH_FUNCTION_WORDS = _words(
    """a about above according across after again against all almost along already also although always am among an and
    another any are around as at be because been before being below between both but by can cannot could did do does
    doing down during each either else even ever every few for from further get got had has have having he her here hers
    herself him himself his how however i if in instead into is it its itself just like many may me meanwhile might
    more moreover most mr mrs ms much must my neither never no nor not now of off on once one only onto or other others
    our out over own per quite rather really said same say says shall she should since so some still such than that the
    their theirs them themselves then there therefore these they this those though through thus to too toward towards
    under until up upon us very via was we well were what when where whether which while who whom whose why will with
    within without would yet you your ca wo don didn doesn isn wasn aren weren hasn haven hadn couldn wouldn ll ve re"""
)
IRREGULAR_VERBS = dict(
    pair.split(":")
    for pair in _words(
        """became:become began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build
        came:come caught:catch chose:choose chosen:choose died:die dies:die
        drew:draw driven:drive drove:drive fallen:fall fell:fall felt:feel fled:flee flew:fly fought:fight
        found:find gave:give given:give gone:go grew:grow grown:grow held:hold kept:keep knew:know known:know led:lead
        left:leave lost:lose made:make met:meet paid:pay ran:run risen:rise rose:rise saw:see seen:see sent:send
        shot:shoot sold:sell spent:spend spoke:speak stole:steal stolen:steal struck:strike taken:take taught:teach
        thought:think told:tell took:take used:use went:go won:win wore:wear written:write wrote:write"""
    )
)
_FORMS = IRREGULAR_VERBS | {"children": "child", "men": "man", "women": "woman"}
_FORMS |= dict.fromkeys(("dead", "death", "deaths", "dying"), "die")
_KOREAN_FUNCTION_WORDS = _words(
    """하 되 있 않 못하 아니 안 못 대하 위하 통하 따르 의하 관하 그러 이러 그렇 이렇 어떻 밝히 전하 말 더 또 및
    약 총 모두 매우 가장 다시 함께 너무 아주 잘 좀 많이 특히 결국 이후 이번 이날
    지난 뒤 후 전 때 정도 경우 가운데 한편 일 앞"""
)
_CONTENT_TAGS = ("NNG", "NNP", "VV", "VA", "XR", "MAG", "UNKNOWN")
_turn = threading.Lock()
"""Neither library may be used by two threads at once."""


class Morpheme(NamedTuple):
    form: str
    """As the dictionary has it: 낮췄다 gives 낮추, 었 and 다."""
    tag: str
    """From the Sejong tag set."""
    opens: bool
    """Whether a space or the start of the text comes before it."""
    kind: str
    """What the dictionary says that a name is of, such as 인명 or 지명."""
    end: int = 0
    """Where it ends in the text. The parts of one contracted form end together."""

    @property
    def is_content(self) -> bool:
        return self.tag in _CONTENT_TAGS and is_hangul(self.form[0]) and self.form not in _KOREAN_FUNCTION_WORDS

    @property
    def stem(self) -> str:
        """정하다 keeps its 하, and 좋아하다 loses it, as the nouns before 하다 do."""
        return self.form.removesuffix("하") if self.tag[0] == "V" and self.form not in _KEEP_HA else self.form


_KEEP_HA = _words("하 정하 피하 구하 변하 속하 원하 취하 더하 권하 향하")


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"


@cache
def _english() -> Any:
    import snowballstemmer  # It loads every language, and a run on a generative model needs none.

    return snowballstemmer.stemmer("english")


@cache
def _tagger() -> Any:
    import mecab_ko

    return mecab_ko.Tagger()


@cached_by_text
def morphemes(text: str) -> tuple[Morpheme, ...]:
    text = text.encode(errors="replace").decode().replace("\0", " ")
    with _turn:
        lines = _tagger().parse(text).split("\n")[:-2]
    found: list[Morpheme] = []
    end = 0
    for surface, _, features in (line.rpartition("\t") for line in lines):
        tag, kind, *_, inflected = features.split(",")
        start = text.find(surface, end)
        parts = (
            [part.split("/")[:2] for part in inflected.split("+")]
            if "+" in tag and inflected != "*"
            else [[surface, tag]]
        )
        # Before 않다 or 못하다 the ending can only be -지, so 줄지 is 줄다 and not 주다 with -ㄹ지.
        if tag == "VV+EC" and surface.endswith("지") and re.match(r"\s*[않못]", text[start + len(surface) :][:3]):
            parts = [[surface[:-1], "VV"], ["지", "EC"]]
        for n, (form, part_tag) in enumerate(parts):
            opens = not n and (start > end or not end)
            # The analyser takes a verb such as 줄다 for an auxiliary when it stands alone.
            alone = part_tag == "VX" and opens and not (found and found[-1].tag == "EC" and found[-1].form != "다")
            plain_tag = "VV" if alone else part_tag.partition("+")[0]
            found.append(Morpheme(form or surface, plain_tag, opens, kind, start + len(surface)))
        end = start + len(surface)
    return tuple(part for part in found if part.form.strip())


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """The stem of a lower-case word in one script, or "" for a word that carries no content."""
    if is_hangul(word[0]):
        return "".join(morpheme.stem for morpheme in morphemes(f"{word}.") if morpheme.is_content)
    if word in ENGLISH_FUNCTION_WORDS or (len(word) == 1 and word.isascii()):
        return ""
    with _turn:
        return str(_english().stemWord(_FORMS.get(word, word)))


def without_endings(word: str) -> str:
    """A Korean noun without the particles or the copula that follow it: 10시까지다 gives 10시."""
    parts = morphemes(word)
    for before, part in pairwise(parts):
        if (part.tag[0] in "JE" or part.tag == "VCP" or part.form == "들") and before.tag[0] != "S":
            return word[: before.end]
    return word
