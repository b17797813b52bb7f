<script setup lang="ts">
import { ChevronLeft, ChevronRight, FileUp, PenLine, Trophy } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import { seasonRoute } from '@/app/links';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ArchiveFilters from './ArchiveFilters.vue';
import { archiveTable } from './export-table';
import MatchList from './MatchList.vue';
import { LISTS, useArchive } from './store';
import TournamentList from './TournamentList.vue';

const SEASONS_SHOWN = 6;

const archive = useArchive();
const { view } = archive;

const lists = computed(() => LISTS.map((value) => ({ value, label: t(`archive.shown.${value}`) })));

function turn(pages: number): void {
  view.page += pages;
  document.querySelector('main')?.scrollTo(0, 0);
}
</script>

<template>
  <AppPage :title="t('app.places.archive')">
    <template #actions>
      <AppButton v-if="!archive.isPractice" :icon="PenLine" to="/past/new">
        {{ t('past.open') }}
      </AppButton>
      <AppButton v-if="!archive.isPractice" :icon="FileUp" to="/import/results">
        {{ t('archive.import') }}
      </AppButton>
      <ExportButton
        v-if="archive.found?.rows.length"
        :subject="() => archiveTable(view.shown, archive.search)"
      />
    </template>

    <ArchiveFilters>
      <ChoiceField
        v-if="!archive.isPractice"
        v-model="view.shown"
        :label="t('archive.show')"
        :options="lists"
        hide-label
      />
    </ArchiveFilters>

    <div v-if="archive.seasons.length > 0" class="row">
      <AppButton
        v-for="{ id, name } in archive.seasons.slice(0, SEASONS_SHOWN)"
        :key="id"
        :icon="Trophy"
        :to="seasonRoute(id)"
      >
        {{ t('past.tableOf', { name }) }}
      </AppButton>
    </div>

    <template v-if="archive.found?.rows.length === 0">
      <p v-if="archive.seasons.length > 0" class="muted">{{ t('past.onlySeasons') }}</p>
      <EmptyState
        v-else-if="archive.isFiltered"
        :title="t('archive.noneFound')"
        :text="t('archive.noneFoundHint')"
      />
      <EmptyState v-else :title="t('archive.empty')" :text="t('archive.emptyHint')" />
    </template>
    <div v-else-if="archive.found" class="paper">
      <MatchList v-if="view.shown === 'matches'" :matches="archive.matches?.rows ?? []" />
      <TournamentList v-else :tournaments="archive.tournaments?.rows ?? []" />
    </div>

    <div v-if="view.page > 0 || archive.found?.hasMore" class="row spread">
      <AppButton :icon="ChevronLeft" :disabled="view.page === 0" @click="turn(-1)">
        {{ t('archive.newer') }}
      </AppButton>
      <AppButton :disabled="!archive.found?.hasMore" @click="turn(1)">
        {{ t('archive.older') }}<ChevronRight aria-hidden="true" />
      </AppButton>
    </div>
  </AppPage>
</template>
