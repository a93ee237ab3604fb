"""A whole bot, with only the standard library. It accepts challenges and plays them until you stop it.

    SORCERY_TOKEN=sorcery_... python3 bot.py http://localhost:3000
"""

import http.client
import json
import os
import sys
import time
import urllib.error
import urllib.request

SITE = sys.argv[1] if len(sys.argv) > 1 else "http://localhost:3000"
HEADERS = {"Authorization": f"Bearer {os.environ['SORCERY_TOKEN']}", "Content-Type": "application/json"}


class Refused(Exception):
    pass


def call(name: str, **fields):
    """Calls a procedure, and tries again for as long as the site is down or busy."""
    request = urllib.request.Request(f"{SITE}/api/trpc/{name}", json.dumps(fields).encode(), HEADERS)
    while True:
        try:
            with urllib.request.urlopen(request, timeout=40) as response:
                return json.load(response)["result"].get("data")
        except (OSError, http.client.HTTPException) as error:
            if isinstance(error, urllib.error.HTTPError) and error.code != 429 and error.code < 500:
                raise Refused(json.load(error)["error"]["message"]) from None
            print(f"{name}: {error} (trying again)", file=sys.stderr)
            time.sleep(2)


def choose(view: dict, legal: list) -> dict:
    """Put your own ideas here."""
    attack_of = {card["id"]: card["attack"] for card in view["players"][view["viewer"]]["hand"]}
    minions = [command for command in legal if command["type"] == "play" and attack_of[command["card"]] > 0]
    if minions:
        return max(minions, key=lambda command: attack_of[command["card"]])
    attacks = [command for command in legal if command["type"] == "attack"]
    return min(attacks, key=lambda command: "target" in command, default={"type": "end"})


def answer(challenge: dict) -> None:
    decks = [deck for deck in call("deck.list") if deck["playable"][challenge["format"]]]
    try:
        if not decks:
            raise Refused(f"I have no deck for {challenge['format']}.")
        if not challenge["clock"] and not challenge["days"]:
            raise Refused("Without a clock, someone who left would keep me waiting.")
        call("challenge.accept", id=challenge["id"], deckId=decks[0]["id"], rated=challenge["rated"])
    except Refused as error:
        print(f"Declined {challenge['from']}. {error}", flush=True)
        call("challenge.close", id=challenge["id"])


def handle(event: dict) -> None:
    if event["type"] == "challenge":
        answer(event["challenge"])
    elif event["type"] == "game-started":
        print(f"Playing {event['opponent']} at {SITE}/game/{event['gameId']}", flush=True)
    elif event["type"] == "turn":
        call("game.submit", gameId=event["gameId"], seq=event["seq"], command=choose(event["view"], event["legal"]))
    elif event["type"] == "game-ended":
        result = event["result"]
        print(f"{'Won' if result['winner'] == event['seat'] else 'Did not win'} ({result['reason']}).", flush=True)


print(f"{call('account.me')['name']} is waiting for challenges.", flush=True)
cursor = None
while True:
    news = call("feed.next", cursor=cursor)
    for event in news["events"]:
        try:
            handle(event)
        except Refused as error:  # A move may come too late, as when the opponent has conceded.
            print(error, file=sys.stderr)
    cursor = news["cursor"]
