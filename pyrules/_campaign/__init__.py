"""Campaigns: what is kept between commands, fights and game nights."""

from pyrules._campaign.campaign import Campaign
from pyrules._campaign.records import CAMP
from pyrules._campaign.shelf import Shelf, current_campaign

__all__ = ["CAMP", "Campaign", "Shelf", "current_campaign"]
