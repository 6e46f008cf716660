maximin_part(questions USES maximin::core maximin::combat maximin::arena maximin::coins maximin::rectangle)
