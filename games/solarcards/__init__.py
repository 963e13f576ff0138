"""SolarCards, created by Alvaro Calmet: climb from Moons to Planets, and summon a Star."""
