edition: french
players: Ann (6), Bob (6), Cyd (6)
me: Ann
hand: Moutarde, Poignard, Corde, Hall, Bureau, Cuisine

Ann suggests Orchidée, Revolver, Véranda; Bob shows Revolver
# unsettled: Bob suggests Violet, Revolver, Hall; Cyd shows Revolver
# unsettled: cyd asked about somebody and the thing
Cyd suggests Rose, Matraque, Bibliothèque; nobody shows
