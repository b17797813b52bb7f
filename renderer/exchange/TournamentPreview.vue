<!-- The tournaments in a file of results, and what the file itself does not say of them. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import { FIRST_GAMES } from '#engine/vocabulary';
import { formats, t } from '@/app/words';
import GameField from '@/rules/GameField.vue';
import AppBadge from '@/ui/AppBadge.vue';
import DateField from '@/ui/DateField.vue';
import TextField from '@/ui/TextField.vue';
import RankingFields from './RankingFields.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

const MOST_LISTED = 12;

const count = computed(() => Math.max(1, preview.tournaments.length));
const hasDates = computed(() => preview.columns.some(({ role }) => role === 'date'));
</script>

<template>
  <section class="paper stack tight">
    <h2>{{ t('exchange.import.tournaments', { count }) }}</h2>
    <div class="row top">
      <TextField
        v-if="count === 1"
        class="name"
        :label="t('exchange.import.tournamentName')"
        :model-value="importing.choices.tournament ?? preview.tournaments[0]?.name ?? ''"
        @update:model-value="importing.choose({ tournament: $event })"
      />
      <DateField
        v-if="!hasDates"
        :label="t('exchange.import.tournamentDate')"
        :hint="t('exchange.import.dateHint')"
        :model-value="importing.choices.date ?? ''"
        @update:model-value="importing.choose({ date: $event || undefined })"
      />
      <GameField
        :label="t('exchange.import.game')"
        by="game"
        :model-value="importing.choices.game ?? FIRST_GAMES[0]"
        @update:model-value="importing.choose({ game: $event })"
      />
    </div>
    <ul>
      <li
        v-for="(each, index) in preview.tournaments.slice(0, MOST_LISTED)"
        :key="index"
        class="row"
      >
        <strong>{{ each.name }}</strong>
        <span v-if="each.date">{{ formats().date(each.date) }}</span>
        <span>
          {{ t('exchange.import.size', { entrants: each.entrants, matches: each.matches }) }}
        </span>
        <AppBadge v-if="each.replaces" tone="coins">{{ t('exchange.import.replaces') }}</AppBadge>
      </li>
      <li v-if="count > MOST_LISTED" class="muted">
        {{ t('exchange.import.more', { count: count - MOST_LISTED }) }}
      </li>
    </ul>
    <RankingFields />
  </section>
</template>

<style scoped>
.name {
  flex: 0 1 28rem;
}
</style>
