"""Reducing a Korean or English word to its stem, by rule. Two forms of a word need only agree, not be correct."""

import re
from functools import lru_cache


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
_IRREGULAR = dict(
    pair.split(":")
    for pair in _words(
        """became:become began:begin begun:begin bought:buy broke:break broken:break brought:bring built:build
        came:come caught:catch children:child chose:choose chosen:choose dead:die death:die deaths:die died:die dies:die
        dying:die drew:draw driven:drive drove:drive fallen:fall fell:fall felt:feel fled:flee flew:fly fought:fight
        found:find gave:give given:give gone:go grew:grow grown:grow held:hold kept:keep knew:know known:know led:lead
        left:leave lost:lose made:make men:man met:meet paid:pay ran:run risen:rise rose:rise saw:see seen:see sent:send
        shot:shoot sold:sell spent:spend spoke:speak stole:steal stolen:steal struck:strike taken:take taught:teach
        thought:think told:tell took:take used:use went:go women:woman won:win wore:wear written:write wrote:write"""
    )
)
_ENGLISH_ENDING = re.compile(r"(?<=\w{3})(?:ingly|edly|ings?|ied|ies|ed|es|(?<![su])s|e|y)$|(?<=\w{4})(?:ly|ments?)$")

_KOREAN_FUNCTION_WORDS = _words(
    """그 이 저 것 수 등 및 더 또 또한 그리고 그러나 하지만 그런데 그래서 따라서 한편 특히 결국 다만 즉 이어 이후 이번
    이런 그런 이러 그러 이것 그것 이들 그들 이날 지난 대해 대한 위해 위한 통해 따라 따르 따른 의해 인해 인한
    관한 때문 때 있 없 않 하 되 한 할 된 될 해 돼 했 됐 하다 한다 된다 이다 있다 없다 같 같이 아니 아니라 아닌
    없어 없는 있어 있는 않는 못 안 중 약 총 각 모든 모두
    매우 가장 다시 함께 바 데 뒤 후 전 말 밝히 전하 라고 라며 고 며 는 은 을 를 의 에 가 로 와 과 도 만 여 정도 경우"""
)
_PARTICLE = re.compile(
    r"(?<=..)(?:에서|에게|한테|께서|부터|까지|처럼|보다|마다|조차|마저|밖에|으로|로서|로써|이라는|이라고|라는|라고"
    r"|이며|이고|이다|이자|이나|이란|이었.{1,3}|였.{1,3}|입니다|인데|이지만|[은는이가을를의에와과도만로들인께])$"
)
_LIGHT_VERB = re.compile(
    r"(?<=..)(?:(?:[했됐]|시[키켰킨킬켜]|[하되](?=[였었여어고며면는기지게다도려자겠더므거니라세]))[가-힣]{0,5}"
    r"|[한된할될함됨해돼](?:다|다고|다는|다며|다면|서|야|요|지)?|[합됩]니다|적으로|적인|이라고)$"
)
_VERB_ENDING = re.compile(
    r"(?<=.)(?:습니다|[았었겠]?(?:다고|다는|다며|다면|는다|는데|지만|으며|으나|으면|면서|어요|아요|어서|아서|도록|려고)|[았었겠][다고던을]"
    r"|(?<=..)(?:[다며면던게]|(?<![사예광보신경공선권])고)|(?<=.[지되하])[기지])$"
)
_AFTER_CONSONANT, _AFTER_VOWEL = "이은을", "가는를"
_FINALS, _VOWELS = 28, 21
_NIEUN, _BIEUP, _SSANG_SIOT = 4, 17, 20
_UNCONTRACTED = {6: 20, 9: 8, 14: 13}
"""Vowel numbers: ㅕ to ㅣ, ㅘ to ㅗ and ㅝ to ㅜ, as in 내렸다 from 내리다."""


def is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """The stem of a lower-case word in one script, or "" for a word that carries no content."""
    if is_hangul(word[0]):
        found = "" if word in _KOREAN_FUNCTION_WORDS else _korean(word)
        return "" if found in _KOREAN_FUNCTION_WORDS else found
    if word in ENGLISH_FUNCTION_WORDS or (len(word) == 1 and word.isascii()):
        return ""
    found = _ENGLISH_ENDING.sub("", _IRREGULAR.get(word, word))
    return found[:-1] if len(found) > 3 and found[-1] == found[-2] else found


def root(term: str) -> str:
    """A looser form of a Korean stem, on which irregular verbs agree too: 아쉽기 and 아쉬운 both give 아쉬."""
    if len(term) < 2 or not is_hangul(term[0]):
        return term
    return term[0] + chr(ord(term[1]) - _final(term[1]))


def without_particles(word: str) -> str:
    """Repeated, so that 횡단보도 and 횡단보도의 agree even though the first only looks as if it had a particle."""
    for _ in range(4):
        word = _PARTICLE.sub("", word)
    return word


def _korean(word: str) -> str:
    for index, syllable in enumerate(word):
        if _final(syllable) == _SSANG_SIOT:
            return _before_past_tense(word[:index], syllable)
    if word.endswith("입니다") and len(word) > 3:
        return without_particles(word[:-3])
    for ending in (_LIGHT_VERB, _VERB_ENDING):
        if (shorter := ending.sub("", word)) != word:
            word = _without_fused_ending(word) or shorter
            break
    if word[1:3] in ("에서", "으로", "에는", "부터", "까지"):
        return word[0]
    word = without_particles(word)
    if len(word) == 2 and word[1] in (_AFTER_CONSONANT if _final(word[0]) else _AFTER_VOWEL) + "에":
        return word[0]
    return word


def _without_fused_ending(word: str) -> str:
    """The ㄴ of 생긴다 and the ㅂ of 생깁니다 belong to the ending, and are written in the stem's last syllable."""
    for ending, final in (("니다", _BIEUP), ("다", _NIEUN)):
        start = word.removesuffix(ending)
        if len(word) > len(start) > 1 and _final(start[-1]) == final and start[-1] not in "습합됩는한된":
            return start[:-1] + chr(ord(start[-1]) - final)
    return ""


def _before_past_tense(start: str, syllable: str) -> str:
    if syllable in "했됐었았였겠있":
        return without_particles(start[:-1] if len(start) > 2 and start[-1] in "하되" else start)
    initial, vowel = divmod((ord(syllable) - ord("가")) // _FINALS, _VOWELS)
    return start + chr(ord("가") + (initial * _VOWELS + _UNCONTRACTED.get(vowel, vowel)) * _FINALS)


def _final(syllable: str) -> int:
    return (ord(syllable) - ord("가")) % _FINALS
