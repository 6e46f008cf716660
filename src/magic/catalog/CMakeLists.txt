maximin_part(card_catalog USES maximin::rules_text)
