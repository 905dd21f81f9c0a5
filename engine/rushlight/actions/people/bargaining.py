"""Answers to questions about money: what someone sells, lends, would pay, or would take as a bribe."""

from rushlight.english.text import money, words
from rushlight.rules.reaction import asking_price
from rushlight.rules.trade import sale_price
from rushlight.script.candidates import mentions
from rushlight.world.creatures import Creature

FOR_ANY_WARES = ("for sale", "to sell", "you sell", "your prices", "your wares", "i buy", "we buy")
FOR_WARES = (*FOR_ANY_WARES, "selling", "how much are", "how much is", "how much for")
FOR_AN_OFFER = ("give me for", "give us for", "pay for", "you buy", "you offer")
FOR_A_TRADE = ("trade you", "swap you", "will trade", "will swap")
FOR_A_GIFT = tuple(
    f"{may} {we} {have}" for may in ("may", "can", "could") for we in ("i", "we") for have in ("have", "take", "keep")
)
FOR_A_LOAN = ("borrow", "lend")
FOR_A_PRICE = (
    *("your price", "would it take", "will it take", "what do you want"),
    *("how much to", "how much for", "how much would", "how much do you"),
)


def asks(text: str, questions: tuple[str, ...]) -> bool:
    return len(words(text)) > 2 and any(mentions(text, it) for it in questions)


def name_a_price(enemy: Creature) -> None:
    price = money(asking_price(enemy))
    enemy.run.tell("{Who} might listen to a bribe of {price}, or more.", who=enemy, price=price)


def make_an_offer(trader: Creature, text: str) -> bool:
    """For what the party carries and the words name. Returns whether they name anything."""
    run, said = trader.run, {*words(text)}
    named = [it for member in run.members for it in member.contents if it.vocabulary.nouns & said and not it.is_coin]
    for item in named:
        if (trader.spec.buys or trader.spec.shop) and (price := sale_price(item)):
            run.tell("{Who} would pay {price} for {item}.", who=trader, price=money(price), item=item)
        else:
            run.tell("{Who} will not buy {item}.", who=trader, item=item)
    return bool(named)
