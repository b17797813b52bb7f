<!-- What a file was understood to hold, with fields for what it does not say itself. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ImportPreview } from '#club/exchange/importing/import';
import type { TournamentSummary } from '#club/exchange/importing/plan';
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { FIRST_GAMES } from '#engine/vocabulary';
import { dotted, formats, say, t } from '@/app/words';
import GameField from '@/rules/GameField.vue';
import AppBadge from '@/ui/AppBadge.vue';
import AppButton from '@/ui/AppButton.vue';
import DateField from '@/ui/DateField.vue';
import TextField from '@/ui/TextField.vue';
import RankingFields from './RankingFields.vue';
import { useImport } from './store';

const { preview } = defineProps<{ preview: ImportPreview }>();
const importing = useImport();

const LISTED = { first: 8, most: 500 };
const DAY_OR_YEAR = /^\d{4}(-\d\d-\d\d)?$/;

const isExpanded = ref(false);
const limit = computed(() => (isExpanded.value ? LISTED.most : LISTED.first));
const unlisted = computed(
  () => Math.max(preview.tournaments.length, preview.understood.length) - limit.value,
);
const has = (role: ColumnRole): boolean => preview.columns.some((column) => column.role === role);
const kind = computed(() => preview.kind);
const holdsTournaments = computed(() => ['results', 'rankings'].includes(kind.value));
const typedDate = ref(importing.choices.date ?? '');

function chooseDate(typed: string): void {
  typedDate.value = typed;
  importing.choose({ date: DAY_OR_YEAR.test(typed) ? typed : undefined });
}

function contentsOf({ entrants, matches, formats: stages = [] }: TournamentSummary): string {
  return dotted([
    t('exchange.import.entrants', { count: entrants }),
    matches > 0 && t('exchange.import.results', { count: matches }),
    // Swiss is only what the rest are called.
    ...stages.map((stage) => stage !== 'swiss' && t(`formats.kinds.${stage}`)),
  ]);
}
</script>

<template>
  <section class="paper stack tight">
    <h2>
      {{
        holdsTournaments
          ? t('exchange.import.tournaments', { count: Math.max(1, preview.tournaments.length) })
          : t('exchange.import.understood')
      }}
    </h2>
    <table v-if="preview.tournaments.length > 0" class="ledger">
      <thead>
        <tr>
          <th>{{ t('exchange.roles.tournament') }}</th>
          <th>{{ t('exchange.import.winner') }}</th>
          <th>{{ t('exchange.import.holds') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(each, index) in preview.tournaments.slice(0, limit)" :key="index">
          <td>
            {{ each.name }}
            <span v-if="each.date" class="muted">{{ formats().date(each.date) }}&ensp;</span>
            <AppBadge v-if="each.replaces" tone="coins">
              {{ t('exchange.import.replaces') }}
            </AppBadge>
          </td>
          <td>
            <strong>{{ formats().list(each.winners ?? []) || '–' }}</strong>
          </td>
          <td>{{ contentsOf(each) }}</td>
        </tr>
      </tbody>
    </table>
    <ul v-if="preview.understood.length > 0">
      <li v-for="(line, index) in preview.understood.slice(0, limit)" :key="index">
        {{ say(line) }}
      </li>
    </ul>
    <p v-if="unlisted > 0" class="muted">
      <template v-if="isExpanded">{{ t('exchange.import.more', { count: unlisted }) }}</template>
      <AppButton v-else @click="isExpanded = true">
        {{ t('exchange.import.showMore', { count: unlisted }) }}
      </AppButton>
    </p>

    <div class="row top">
      <TextField
        v-if="kind === 'season'"
        class="name"
        name="season"
        :label="t('exchange.import.seasonName')"
        :model-value="importing.choices.season ?? preview.name ?? ''"
        @update:model-value="importing.choose({ season: $event })"
      />
      <TextField
        v-else-if="holdsTournaments ? preview.tournaments.length <= 1 : !has('title')"
        class="name"
        :label="t(holdsTournaments ? 'exchange.import.tournamentName' : 'exchange.roles.title')"
        :model-value="
          importing.choices.tournament ?? preview.tournaments[0]?.name ?? preview.name ?? ''
        "
        @update:model-value="importing.choose({ tournament: $event })"
      />
      <TextField
        v-if="kind === 'season'"
        class="year"
        inputmode="numeric"
        :label="t('exchange.roles.year')"
        :model-value="typedDate"
        @update:model-value="chooseDate"
      />
      <DateField
        v-else-if="holdsTournaments && !has('date')"
        past
        :label="t('exchange.import.tournamentDate')"
        :hint="t('exchange.import.dateHint')"
        :model-value="typedDate"
        @update:model-value="chooseDate"
      />
      <GameField
        v-if="kind !== 'honours' && !has('game')"
        :label="t('exchange.import.game')"
        by="game"
        :model-value="importing.choices.game ?? FIRST_GAMES[0]"
        @update:model-value="importing.choose({ game: $event })"
      />
    </div>
    <RankingFields v-if="kind === 'results'" :preview />
  </section>
</template>

<style scoped>
.name {
  flex: 0 1 28rem;
}

.year {
  flex: 0 1 7rem;
}
</style>
