"""Why a move is refused, for each refusal of Dunya Dawwara."""

from django.utils.translation import gettext_lazy as _

from rules.engine import Clause
from rules.engine.dunya import Refusal
from rules.wording.base import Sentence

REFUSALS: dict[Clause, Sentence] = {
    Refusal.ROUND_OVER: Sentence(_("The round is over, so no more cards are played.")),
    Refusal.NOT_AT_TABLE: Sentence(
        _("%(other)s is not at this table."),
        to_other=_("You have no seat at this table."),
    ),
    Refusal.OUT_OF_TURN: Sentence(
        _("%(seat)s must wait for %(other)s to act."),
        _("You must wait for %(other)s to act."),
        to_other=_("%(seat)s must wait: it is your turn."),
    ),
    Refusal.NOT_HELD: Sentence(
        _("%(seat)s does not have %(cards)s among the cards that can be used now."),
        _("You do not have %(cards)s among the cards that you can use now."),
    ),
    Refusal.WRONG_ZONE: Sentence(
        _("%(seat)s still has a hand, so the face-up %(cards)s must wait."),
        _("You still have a hand, so the face-up %(cards)s must wait."),
    ),
    Refusal.FLIP_TOO_SOON: Sentence(
        _("%(seat)s cannot turn over a face-down card until the hand and the face-up cards are gone."),
        _("You cannot turn over a face-down card until your hand and your face-up cards are gone."),
    ),
    Refusal.FACE_DOWN_UNSEEN: Sentence(
        _("%(seat)s has only face-down cards, and must turn one over without looking."),
        _("You have only face-down cards: turn one over without looking."),
    ),
    Refusal.NO_SUCH_FACE_DOWN: Sentence(
        _("There is no such card: %(seat)s has only %(count)s face down."),
        _("There is no such card: you have only %(count)s face down."),
    ),
    Refusal.MIXED_CARDS: Sentence(_("%(cards)s cannot go down together: only equal numbers can.")),
    Refusal.LUCK_TOGETHER: Sentence(_("%(cards)s cannot go down together: a luck card is played alone.")),
    Refusal.TWO_ZONES: Sentence(
        _("A face-up %(card)s cannot join the %(card)s in hand: hand cards and table cards never go down together.")
    ),
    Refusal.TOO_LOW: Sentence(
        _("The %(card)s is too low: %(seat)s needs %(against)s or more."),
        _("The %(card)s is too low: you need %(against)s or more."),
    ),
    Refusal.TOO_LOW_TOGETHER: Sentence(
        _("Equal numbers do not add up: %(cards)s count as %(card)s, and the number to reach is %(against)s.")
    ),
    Refusal.TOO_LOW_UNDER_LUCK: Sentence(
        _("Luck cards have no value, so the number to reach is still %(against)s, and the %(card)s is too low.")
    ),
    Refusal.TOO_LOW_UNDER_INFINITY: Sentence(
        _("“To Infinity and Beyond” leaves %(against)s as the number to reach, and the %(card)s is too low.")
    ),
    Refusal.LIMIT_UNDER_INFINITY: Sentence(
        _("“To Infinity and Beyond” leaves %(against)s in force, which rules out the %(card)s.")
    ),
    Refusal.OVER_FIVE: Sentence(_("The %(card)s is too high: under %(against)s the number must be from 1 to 5.")),
    Refusal.UNDER_SIX: Sentence(_("The %(card)s is too low: under %(against)s the number must be from 6 to 16.")),
    Refusal.LIMIT_NOT_LIFTED: Sentence(
        _("“Request Denied” does not cancel a limit: %(against)s still holds, and rules out the %(card)s.")
    ),
    Refusal.EMPTY_PILE: Sentence(
        _("There is no pile to take. %(seat)s must play, and any card will do."),
        _("There is no pile to take. Play a card: any will do."),
    ),
    Refusal.MUST_PLAY: Sentence(
        _("%(seat)s can play %(any_instead)s, so may not take the pile."),
        _("You can play %(any_instead)s, so you may not take the pile."),
    ),
    Refusal.MUST_PLAY_LUCK: Sentence(
        _("At this table a luck card comes before taking the pile: %(seat)s must play %(any_instead)s."),
        _("At this table a luck card comes before taking the pile: you must play %(any_instead)s."),
    ),
    Refusal.MUST_FLIP: Sentence(
        _("%(seat)s must try a face-down card, and cannot take the pile instead."),
        _("You must try a face-down card, and cannot take the pile instead."),
    ),
    Refusal.NO_TAKE_ON_EXTRA_PLAY: Sentence(
        _("After an answer %(seat)s does not take the pile: the choice is one more play, or none."),
        _("After an answer you do not take the pile: make one more play, or none."),
    ),
    Refusal.NOTHING_TO_DECLINE: Sentence(
        _("%(seat)s cannot skip a turn: whoever cannot play takes the pile."),
        _("You cannot skip your turn: play, or take the pile if you cannot."),
    ),
    Refusal.NO_REQUEST: Sentence(
        _("No request is open: this is an ordinary turn for %(seat)s."),
        _("No request is open: take an ordinary turn."),
    ),
    Refusal.TABLE_PLAY_FACE_UP: Sentence(
        _("After “Play a Table Card”, %(seat)s plays one face-up card, or nothing more."),
        _("After “Play a Table Card”, play one of your face-up cards, or nothing more."),
    ),
    Refusal.TABLE_PLAY_FACE_DOWN: Sentence(
        _("With no face-up cards left, %(seat)s turns over a face-down one, or plays nothing more."),
        _("With no face-up cards left, turn over a face-down one, or play nothing more."),
    ),
    Refusal.TABLE_PLAY_SINGLE: Sentence(_("“Play a Table Card” allows a single card, not %(cards)s together.")),
    Refusal.NO_STACKING: Sentence(
        _(
            "%(card)s does not answer %(against)s, and draws never add up. Without a card that does answer it, "
            "%(seat)s must draw first."
        ),
        _(
            "%(card)s does not answer %(against)s, and draws never add up. Without a card that does answer it, you "
            "must draw first."
        ),
    ),
    Refusal.NOT_AN_ANSWER: Sentence(
        _("%(card)s does not answer %(against)s: only “Request Denied” and “Dig a Pit, Fall In It” do.")
    ),
    Refusal.DRAW_FIRST: Sentence(
        _("%(against)s comes first: %(seat)s must draw or answer it."),
        _("%(against)s comes first: you must draw or answer it."),
    ),
    Refusal.STOP_FIRST: Sentence(
        _("%(seat)s faces %(against)s, and must miss the turn or answer with “Request Denied”."),
        _("You face %(against)s: miss your turn, or answer with “Request Denied”."),
    ),
    Refusal.HIT_OR_MISS_FIRST: Sentence(
        _("%(seat)s faces %(against)s, and must let a card be picked or answer with “Request Denied”."),
        _("You face %(against)s: let a card be picked, or answer with “Request Denied”."),
    ),
    Refusal.GIVE_PILE_FIRST: Sentence(
        _("%(seat)s must accept the pile, or answer with “Request Denied” or “Dig a Pit, Fall In It”."),
        _("You must accept the pile, or answer with “Request Denied” or “Dig a Pit, Fall In It”."),
    ),
    Refusal.GIFT_FIRST: Sentence(
        _("%(seat)s must accept the gift, or answer with “Request Denied” or “Dig a Pit, Fall In It”."),
        _("You must accept the gift, or answer with “Request Denied” or “Dig a Pit, Fall In It”."),
    ),
    Refusal.NOT_REFLECTABLE: Sentence(_("%(card)s does not answer %(against)s: only “Request Denied” does.")),
    Refusal.ANSWER_FACE_DOWN: Sentence(
        _("An answer never comes from face-down cards, so %(seat)s must accept %(against)s."),
        _("An answer never comes from face-down cards, so you must accept %(against)s."),
    ),
    Refusal.GIFT_STILL_IN_HAND: Sentence(
        _("The card that was offered still counts as in hand, so %(seat)s cannot answer from the table."),
        _("The card that you offered still counts as in your hand, so you cannot answer from the table."),
    ),
    Refusal.NAME_PILE_TAKER: Sentence(
        _("%(seat)s must first name who takes the pile."),
        _("First name who takes the pile."),
    ),
    Refusal.PILE_TO_SELF: Sentence(
        _("%(seat)s must name another player to take the pile."),
        _("You cannot give the pile to yourself: name another player."),
    ),
    Refusal.NAME_GIFT: Sentence(
        _("%(seat)s must first choose a card from the hand, and a player to give it to."),
        _("First choose a card from your hand, and a player to give it to."),
    ),
    Refusal.GIFT_TO_SELF: Sentence(
        _("%(seat)s must offer the gift to another player."),
        _("You cannot give the gift to yourself: name another player."),
    ),
    Refusal.GIFT_NOT_IN_HAND: Sentence(
        _("A gift comes from the hand, and %(seat)s holds no %(cards)s there."),
        _("A gift comes from the hand, and you hold no %(cards)s there."),
    ),
    Refusal.PICK_FIRST: Sentence(
        _("%(seat)s must first pick a card at random from %(other)s."),
        _("First pick a card at random from %(other)s."),
        to_other=_("%(seat)s must first pick one of your cards at random."),
    ),
    Refusal.NO_SUCH_PICK: Sentence(
        _("There is no such card: %(other)s has only %(count)s to pick from."),
        to_other=_("There is no such card: you have only %(count)s to pick from."),
    ),
}
