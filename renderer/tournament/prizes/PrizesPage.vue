<script setup lang="ts">
import type { Overview } from '#club/tournaments/views/overview';
import { liveQuery } from '@/app/live-query';
import { t } from '@/app/words';
import SideName from '@/ui/SideName.vue';
import CashTables from './CashTables.vue';
import PrizeEditor from './PrizeEditor.vue';
import PurseNote from './PurseNote.vue';
import WinnerField from './WinnerField.vue';
import { prizeGroups } from './wording';

const { overview } = defineProps<{ overview: Overview }>();

const { data: view } = liveQuery('prizes.view', () => ({ tournamentId: overview.id }));
</script>

<template>
  <div v-if="view" class="sheets">
    <section class="paper stack">
      <h2>{{ t('prizes.list.title') }}</h2>
      <PurseNote v-if="view.cash.leftCents < 0" :view />
      <p v-if="view.prizes.length === 0" class="muted">{{ t('prizes.list.none') }}</p>
      <p v-else-if="!view.decided" class="muted">{{ t('prizes.list.undecided') }}</p>
      <table v-for="({ title, rows }, group) in prizeGroups(view)" :key="group" class="ledger">
        <caption>
          {{
            title
          }}
        </caption>
        <tbody>
          <tr v-for="({ label, name, prize, named }, index) in rows" :key="index">
            <th scope="row" :class="{ place: !named }">{{ label }}</th>
            <td v-if="named"><WinnerField :tournament-id="overview.id" :award="named" /></td>
            <td v-else :class="{ muted: !name }">
              <SideName :name="name ?? (view.decided ? t('prizes.list.nobody') : '')" />
            </td>
            <td class="prize">{{ prize }}</td>
          </tr>
        </tbody>
      </table>
      <details>
        <summary>{{ t('prizes.list.change') }}</summary>
        <div class="stack"><PrizeEditor :view /></div>
      </details>
    </section>

    <section v-if="view.cash.takingsCents + view.cash.addedCents > 0" class="paper stack">
      <h2>{{ t('prizes.cash.title') }}</h2>
      <div><CashTables :view table-class="ledger" figure-class="number narrow" /></div>
    </section>
  </div>
</template>

<style scoped>
.sheets {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
  gap: var(--space-4);
  align-items: start;
}

caption {
  text-align: left;
  font: 600 var(--text-lg) var(--font-heading);
}

.place {
  width: 3rem;
}

.prize {
  width: 35%;
  font-weight: 700;
  text-align: right;
}
</style>
