# Reads indices, and prints the seconds per call of n_to_xy and of xy_to_n on them.
use strict;
use Math::PlanePath::DragonCurve;
use Time::HiRes 'time';

my $path = Math::PlanePath::DragonCurve->new;
my @indices = map { $_ + 0 } <STDIN>;
my $began = time;
my @points = map { [$path->n_to_xy($_)] } @indices;
my $between = time;
defined $path->xy_to_n(@$_) or die "lost a point" for @points;
printf "%g %g\n", ($between - $began) / @indices, (time - $between) / @indices;
