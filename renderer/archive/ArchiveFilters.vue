<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import { usePeople } from '@/members/store';
import { nameOfGame } from '@/score/wording';
import { useSeasons } from '@/standings/store';
import AppButton from '@/ui/AppButton.vue';
import DateField from '@/ui/DateField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import { useArchive } from './store';

const archive = useArchive();
const { filter } = archive;
const people = usePeople();
const seasons = useSeasons();

const seasonOptions = computed(() => [
  { value: '', label: t('archive.filters.anySeason') },
  ...(seasons.all ?? []).map(({ id, name }) => ({ value: String(id), label: name })),
]);

const gameOptions = computed(() => [
  { value: '', label: t('archive.filters.anyGame') },
  ...archive.games.map((game) => ({ value: game, label: nameOfGame(game) })),
]);

const chosenPeople = computed(() =>
  (['person', 'partner', 'rival'] as const)
    .filter((role) => filter[role] !== '')
    .map((role) => ({ role, name: people.byId.get(Number(filter[role]))?.name ?? '…' })),
);

function drop(role: 'person' | 'partner' | 'rival'): void {
  filter[role] = '';
  if (role === 'person') filter.partner = filter.rival = '';
}
</script>

<template>
  <div class="filters" role="search">
    <TextField
      v-model="filter.text"
      class="words"
      type="search"
      :label="t('archive.filters.text')"
      :placeholder="t('archive.filters.textHint')"
      autofocus
    />
    <div v-if="archive.isFiltered || archive.found?.rows.length !== 0" class="rest folds">
      <template v-if="!archive.isPractice">
        <PersonPicker
          :label="t('archive.filters.member')"
          existing-only
          @pick="filter.person = String($event.id)"
        />
        <SelectField
          v-model="filter.season"
          :label="t('archive.filters.season')"
          :options="seasonOptions"
        />
      </template>
      <SelectField
        v-model="filter.game"
        :label="t('archive.columns.game')"
        :options="gameOptions"
      />
      <DateField v-model="filter.from" :label="t('archive.filters.from')" />
      <DateField v-model="filter.to" :label="t('archive.filters.to')" />
    </div>

    <div class="chosen row">
      <slot />
      <AppButton
        v-for="{ role, name } in chosenPeople"
        :key="role"
        class="chip"
        @click="drop(role)"
      >
        {{ t(`archive.filters.${role}`, { name }) }}<X aria-hidden="true" />
      </AppButton>
      <AppButton v-if="archive.isFiltered" variant="quiet" @click="archive.clear">
        {{ t('archive.filters.clear') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
}

.rest {
  display: contents;
}

.rest > * {
  flex: 1 1 10.5rem;
}

.filters > .words {
  flex: 3 1 16rem;
}

.chip {
  border-radius: 2rem;
  background-color: var(--coins-wash);
}

@media screen and (height < 32rem) {
  .filters {
    align-items: end;
  }

  .filters > .words {
    flex-basis: 10rem;
  }

  .folded .words :deep(label) {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
}
</style>
