<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import NumberField from '@/ui/NumberField.vue';
import TextField from '@/ui/TextField.vue';
import { movedUp, without, type TypedPlace } from './typed-places';

defineProps<{ hasDetails: boolean }>();
const places = defineModel<TypedPlace[]>({ required: true });

function nameOf({ people, teamName }: TypedPlace): string {
  return people.map(({ name }) => name).join(' / ') || teamName;
}
</script>

<template>
  <table class="ledger" :aria-label="t('past.order')">
    <thead>
      <tr>
        <th class="figure">{{ t('seasons.rank') }}</th>
        <th>{{ t('tournament.standings.name') }}</th>
        <template v-if="hasDetails">
          <th>{{ t('past.teamName') }}</th>
          <th class="figure">{{ t('seasons.points') }}</th>
        </template>
        <td class="blank" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(side, index) in places" :key="side.people[0]?.id ?? -index">
        <td>
          <NumberField
            v-model="side.place"
            hide-label
            :name="`sides.${index}.place`"
            :min="1"
            :label="t('past.placeOf', { name: nameOf(side) })"
          />
        </td>
        <th scope="row">{{ nameOf(side) }}</th>
        <template v-if="hasDetails">
          <td>
            <TextField
              v-model="side.teamName"
              hide-label
              :name="`sides.${index}.teamName`"
              :label="t('past.teamOf', { name: nameOf(side) })"
            />
          </td>
          <td>
            <NumberField
              v-model="side.points"
              hide-label
              :name="`sides.${index}.points`"
              :label="t('past.pointsOf', { name: nameOf(side) })"
            />
          </td>
        </template>
        <td class="narrow">
          <AppButton
            variant="quiet"
            :icon="ArrowUp"
            :disabled="index === 0"
            :label="t('past.moveUp', { name: nameOf(side) })"
            @click="places = movedUp(places, index)"
          />
          <AppButton
            variant="quiet"
            :icon="X"
            :label="t('seasons.honours.remove', { name: nameOf(side) })"
            @click="places = without(places, index)"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.ledger tbody :is(td, th) {
  padding-block: var(--space-1);
  overflow-wrap: anywhere;
}

.blank {
  border-bottom: 2px solid var(--ink);
}

.figure {
  width: 6rem;
}

:deep(.input) {
  width: 100%;
  min-width: 3.5rem;
}
</style>
