<!-- A member's record in one game, and their rating over time. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GameTally } from '#club/profiles/career';
import type { MemberRating } from '#club/ratings/views';
import { formats, t } from '@/app/words';
import { nameOfGame } from '@/score/wording';
import AppBadge from '@/ui/AppBadge.vue';
import LineChart from '@/ui/LineChart.vue';
import { ratingOverTime } from './rating-chart';

const { tally, rating } = defineProps<{ tally: GameTally; rating?: MemberRating }>();

const figures = computed(() => {
  const feats = tally.hasFeats ? (['declarations', 'whitewashes'] as const) : [];
  const draws = tally.drawn > 0 ? (['drawn'] as const) : [];
  return ['played', 'won', ...draws, 'lost', ...feats] as const;
});
const chart = computed(() => ratingOverTime(rating?.history ?? []));
const steps = computed(() => chart.value.dates.map((date) => (date ? formats().date(date) : '')));
</script>

<template>
  <section class="paper stack" :aria-label="nameOfGame(tally.game)">
    <header class="row spread">
      <h2>{{ nameOfGame(tally.game) }}</h2>
      <p v-if="rating" class="row">
        <AppBadge v-if="rating.provisional">{{ t('ratings.provisional') }}</AppBadge>
        <span v-if="rating.rank" class="muted">
          {{ t('ratings.rankInClub', { rank: rating.rank }) }}
        </span>
        <RouterLink to="/standings/ratings" :title="t('ratings.explained')">
          {{ t('ratings.rating') }} <strong class="rating">{{ rating.rating }}</strong>
        </RouterLink>
      </p>
    </header>
    <dl>
      <div v-for="figure in figures" :key="figure">
        <dt class="muted">{{ t(`members.page.tally.${figure}`) }}</dt>
        <dd>{{ formats().number(tally[figure]) }}</dd>
      </div>
    </dl>
    <LineChart
      v-if="rating"
      :label="t('ratings.overTime')"
      :steps
      :at="chart.days"
      :lines="[chart]"
      :height="190"
    />
  </section>
</template>

<style scoped>
p.row {
  align-items: baseline;
}

a {
  text-decoration: none;
}

.rating,
dd {
  font: 600 var(--text-xl) var(--font-heading);
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-6);
}

dt {
  font-size: var(--text-sm);
}
</style>
