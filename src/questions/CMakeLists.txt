maximin_part(questions USES maximin::core maximin::combat maximin::coins maximin::rectangle)
